#pragma once

#include "support/source_builder.hpp"

/// Where layers and objects lie among the cells of the main layer.
namespace rangelab::importers {

/// Lines up a layer whose cell 0,0 has its centre at `first_centre`. One that lies whole cells
/// away is moved, and one that is a little off stays, each with a warning. False for any other.
bool line_up(SourceLayer& layer, Point first_centre, SourceBuilder& builder);

/// Finds the cells of objects. Throws an `Error`, with the cause alone, if that is too much work.
class CellFinder {
public:
    explicit CellFinder(CellRect bounds) : bounds_{bounds} {}

    /// Within the bounds: those whose centres an area covers, or those that a line runs through.
    /// None for a point, or an area that misses every centre.
    std::vector<Cell> covered_by(const SourceObject& object, Grid grid);

private:
    std::vector<Cell> along(const std::vector<Point>& line, Grid grid);
    void charge(double work);

    CellRect bounds_;
    double work_ = 0;
};

} // namespace rangelab::importers
