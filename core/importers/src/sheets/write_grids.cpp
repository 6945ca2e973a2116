#include <rangelab/importers/spreadsheets.hpp>

#include "export/writers.hpp"
#include "sheets/grid_corners.hpp"
#include "support/text.hpp"

#include <rangelab/importers/csv.hpp>

#include <algorithm>
#include <set>

namespace rangelab::importers {
namespace {

/// Whether a grid that did not say so would still give this back as a name.
bool reads_as_name(std::string id) {
    std::ranges::replace(id, ',', '.');
    return !to_number(id) && !means_blocked(id) && id != "." && !id.starts_with('#');
}

/// A sheet with x across the top and y down the side, which `read_sheet_grid` reads as the origin.
template <class FieldOf>
std::string sheet_of(std::string_view corner, CellRect bounds, FieldOf field_of) {
    std::string text{corner};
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
    return sheet_of(plain_corner, reached, [&](Cell cell) {
        const std::optional<Reach> reach = field.at(cell);
        return reach ? to_string(reach->cost + move.times(reach->turn.number - 1)) : "";
    });
}

std::string write_terrain_grid(const Board& board) {
    std::vector<std::string> fields;
    std::set<std::string> spellings;
    bool is_plain = true;
    for (const Terrain& terrain : board.terrains) {
        fields.push_back(csv_field(terrain.id.text()));
        is_plain = is_plain && spellings.insert(base::lower_case(fields.back())).second &&
                   reads_as_name(terrain.id.text());
    }
    return sheet_of(is_plain ? plain_corner : names_corner, board.bounds(), [&](Cell cell) {
        const std::size_t position = position_of(board.tiles.terrain(cell));
        return position < fields.size() ? std::string_view{fields[position]} : "";
    });
}

} // namespace rangelab::importers
