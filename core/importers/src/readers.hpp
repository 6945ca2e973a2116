#pragma once

#include "support/source_builder.hpp"

#include <string_view>

/// Each fills the builder from the text of its file.
namespace rangelab::importers {

/// For the formats that have no word for the shape of a cell.
inline constexpr std::string_view unknown_shape_warning =
    "the file does not say whether its cells are squares or hexes; they are squares unless the "
    "map's grid is changed (--grid)";

void read_godot_scene(std::string_view text, SourceBuilder& builder);
/// XML or JSON.
void read_tiled_map(std::string_view text, SourceBuilder& builder);
/// A project, or one of its external levels.
void read_ldtk(std::string_view text, SourceBuilder& builder);
/// JSON that is no tool's: grids of names or numbers and lists of cells, wherever they are in it.
void read_game_json(std::string_view text, SourceBuilder& builder);
/// A spreadsheet whose cells are terrain names or costs.
void read_sheet_grid(std::string_view text, SourceBuilder& builder);

} // namespace rangelab::importers
