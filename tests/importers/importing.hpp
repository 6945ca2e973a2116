#pragma once

#include "support/places.hpp"
#include "support/printing.hpp"

#include <rangelab/importers/open_map.hpp>

#include <algorithm>

namespace rangelab::test {

inline std::filesystem::path import_fixture(std::string_view name) {
    return in_source("tests/importers/fixtures") / name;
}

/// Opens `text` as a file of this name.
inline io::LoadedMap imported(std::string_view name, std::string_view text,
                              const io::ImportMapping& mapping = {}) {
    const TempFolder folder;
    return importers::open_map(folder.write(name, text), {mapping});
}

/// The message of the `Error` that `run` throws; empty if there is none.
template <class Run> std::string refusal_of(Run run) {
    try {
        run();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

inline std::string refusal_of(std::string_view name, std::string_view text) {
    return refusal_of([&] { imported(name, text); });
}

inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool warns(const io::LoadedMap& loaded, std::string_view part) {
    return std::ranges::any_of(loaded.warnings,
                               [&](const std::string& warning) { return holds(warning, part); });
}

inline std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(holds(text, from));
    return text.replace(text.find(from), from.size(), to);
}

/// Each cell's cost, with "#" for blocked and "-" for void, and " / " between rows.
inline std::string cost_rows(const io::LoadedMap& loaded) {
    const Board& board = loaded.map.scenario.board;
    std::string text;
    for (const Cell cell : board.bounds()) {
        const Terrain* terrain = board.terrain_at(cell);
        text += text.empty() ? "" : (cell.x == board.bounds().origin.x ? " / " : " ");
        text +=
            terrain == nullptr ? "-" : (terrain->cost.is_finite() ? to_string(terrain->cost) : "#");
    }
    return text;
}

inline std::string terrain_name_at(const io::LoadedMap& loaded, Cell cell) {
    const Terrain* terrain = loaded.map.scenario.board.terrain_at(cell);
    return terrain == nullptr ? "" : terrain->id.text();
}

/// "Ada 0,0 blue default 3": each unit's id, cell, team, profile, and move if it has its own.
inline std::string army_of(const io::LoadedMap& loaded) {
    std::string text;
    for (const Unit& unit : loaded.map.scenario.occupancy.units) {
        text += (text.empty() ? "" : "; ") + unit.id.text() + ' ' + to_string(unit.at) + ' ' +
                unit.team.text() + ' ' + unit.profile.text() +
                (unit.move ? ' ' + to_string(*unit.move) : "");
    }
    return text;
}

/// The cells of the blockers and doors.
inline std::string blockers_of(const io::LoadedMap& loaded) {
    std::string text;
    for (const Object& object : loaded.map.scenario.occupancy.objects) {
        text += (text.empty() ? "" : " ") + to_string(object.at);
    }
    return text;
}

/// A one-row Tiled map of 16-pixel squares with the tileset "t", whose `<tile>`s are `tiles`.
inline std::string tiled_row(int width, const std::string& tiles, const std::string& layers) {
    return R"(<map orientation="orthogonal" width=")" + std::to_string(width) +
           R"(" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16">)" +
           tiles + "</tileset>\n" + layers + "</map>";
}

inline std::string tiled_layer(const std::string& name, const std::string& ids) {
    return "<layer name=\"" + name + R"("><data encoding="csv">)" + ids + "</data></layer>\n";
}

/// The tile that a layer names by `id`, with these names and values.
inline std::string tiled_tile(int id,
                              const std::vector<std::pair<std::string, std::string>>& properties) {
    std::string text = "<tile id=\"" + std::to_string(id - 1) + "\"><properties>";
    for (const auto& [name, value] : properties) {
        text.append("<property name=\"").append(name).append("\" value=\"").append(value) += "\"/>";
    }
    return text + "</properties></tile>";
}

} // namespace rangelab::test
