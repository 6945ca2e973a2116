#include <rangelab/importers/spreadsheets.hpp>

#include "export/writers.hpp"

#include <rangelab/importers/csv.hpp>

namespace rangelab::importers {
namespace {

/// A sheet with x across the top and y down the side, which `read_sheet_grid` reads as the origin.
template <class FieldOf> std::string sheet_of(CellRect bounds, FieldOf field_of) {
    std::string text = "y\\x";
    for (const Cell cell : CellRect{bounds.origin, bounds.width, 1}) {
        text += ',' + std::to_string(cell.x);
    }
    for (const Cell cell : bounds) {
        if (cell.x == bounds.origin.x) {
            text += '\n' + std::to_string(cell.y);
        }
        text += ',';
        text += field_of(cell);
    }
    return text + '\n';
}

} // namespace

std::string write_cost_field(const RangeField& field, Cost move) {
    CellRect reached;
    field.for_each([&](Cell cell, Reach /*reach*/) { reached = reached.united({cell, 1, 1}); });
    return sheet_of(reached, [&](Cell cell) {
        const std::optional<Reach> reach = field.at(cell);
        return reach ? to_string(reach->cost + move.times(reach->turn.number - 1)) : "";
    });
}

std::string write_terrain_grid(const Board& board) {
    return sheet_of(board.bounds(), [&](Cell cell) {
        const Terrain* terrain = board.terrain_at(cell);
        return terrain != nullptr ? csv_field(terrain->id.text()) : "";
    });
}

} // namespace rangelab::importers
