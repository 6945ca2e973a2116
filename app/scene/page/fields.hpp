#pragma once

#include "scene/view.hpp"

#include <rangelab/analysis/progress.hpp>
#include <rangelab/formats/json_writer.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <map>

/// The answers that the page looks up, since it knows no rules. page.js reads them.
///
/// A cell is its row-by-row position on the board and a cost is in ticks. Numbers are stored as
/// differences, which compress to a byte or less.
namespace rangelab::scene {

/// Holds each distinct value once, to be named by its position.
class JsonPool {
public:
    std::size_t add(formats::Json value);
    formats::Json list() const { return formats::json_list(values_); }

private:
    std::vector<formats::Json> values_;
    std::map<std::string, std::size_t> positions_;
};

/// A small number for each cell; 0 is nothing.
using CellCodes = std::vector<std::int64_t>;

/// For each cell that differs: how far it is past the one before, and its new code.
formats::Json code_changes(const CellCodes& before, const CellCodes& after);

/// The moves that the page's slider stops at, ascending. The last is unlimited.
std::vector<Cost> slider_moves(Cost move);

/// What the mover reaches and strikes at each of the slider's moves, how that differs from
/// `before`, and why each other cell is out of reach.
formats::Json mover_fields(const Mover& mover, Turn last_turn, const RangeField& before,
                           JsonPool& pool, const analysis::Progress& progress);

/// Only the range as it is, in the same form.
formats::Json fixed_fields(const RangeField& range, CellRect board, Cost move);

} // namespace rangelab::scene
