#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/cost.hpp>
#include <rangelab/board/ids.hpp>
#include <rangelab/board/profile.hpp>
#include <rangelab/io/json_writer.hpp>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace rangelab::io {

/// What a layer of another tool's map is for.
enum class LayerRole : std::uint8_t {
    use,   ///< Its tiles and objects are what their properties say.
    block, ///< Whatever is on it blocks.
    ignore,
};

/// What a tile property says.
enum class PropertyRole : std::uint8_t {
    cost,       ///< A number, or a dictionary of numbers by movement class.
    class_cost, ///< The cost for the movement class in the property's name, as in `cavalryCost`.
    walkable,   ///< True if open, or a list of the classes that may enter.
    blocked,    ///< True if blocked, or a list of the classes that may not enter.
    terrain,    ///< The terrain's name or number.
    height,
    ignore,
    side_walkable, ///< True if the side in the name is open, as in `can_enter_left`.
    side_blocked,
};

/// What the objects of one class become.
enum class ObjectRole : std::uint8_t {
    unit,
    blocker,
    door,
    ignore,
    zone, ///< An area, such as the one in which units may start.
};

/// What a cell is when no layer has a tile on it.
enum class EmptyCells : std::uint8_t { hole, floor };

constexpr auto names_of(std::type_identity<LayerRole> /*type*/) {
    return std::to_array<std::string_view>({"use", "block", "ignore"});
}
constexpr auto names_of(std::type_identity<PropertyRole> /*type*/) {
    return std::to_array<std::string_view>({"cost", "class_cost", "walkable", "blocked", "terrain",
                                            "height", "ignore", "side_walkable", "side_blocked"});
}
constexpr auto names_of(std::type_identity<ObjectRole> /*type*/) {
    return std::to_array<std::string_view>({"unit", "blocker", "door", "ignore", "zone"});
}
constexpr auto names_of(std::type_identity<EmptyCells> /*type*/) {
    return std::to_array<std::string_view>({"void", "floor"});
}

/// What the units of one kind are, over whatever their properties say.
struct UnitMapping {
    TeamId team{};
    ProfileId profile{};
    std::optional<Cost> move{};
    std::optional<AttackRange> attack{};

    friend bool operator==(const UnitMapping&, const UnitMapping&) = default;
};

/// The corners of the part of a level that is played on.
struct Crop {
    Cell from{};
    Cell to{};

    friend bool operator==(const Crop&, const Crop&) = default;
};

/// How another tool's map becomes ours. Keys are that map's own names. What is left out is guessed.
struct ImportMapping {
    std::string level{}; ///< Of a project that has several; empty for the first.
    std::map<std::string, LayerRole> layers{};
    std::map<std::string, PropertyRole> properties{};
    std::map<std::string, ObjectRole> objects{};
    std::map<std::string, TerrainId> tiles{}; ///< A terrain, or else "void" or "ignore".
    std::map<TerrainId, Cost> costs{};
    std::optional<Cost> wall_cost{}; ///< The least cost that means blocked; "blocked" for none.
    std::optional<EmptyCells> empty{};
    std::map<std::string, UnitMapping> units{};    ///< By kind of object.
    std::map<std::string, std::int16_t> heights{}; ///< Levels that a layer adds to its tiles' own.
    std::optional<Crop> crop{};
    std::optional<bool> diagonals{};      ///< Whether units move so, on squares.
    std::optional<bool> apart{};          ///< Whether each tile that says nothing is a terrain.
    std::optional<bool> numbered_teams{}; ///< Whether a class that is a bare number is the team.

    friend bool operator==(const ImportMapping&, const ImportMapping&) = default;
};

/// What the source held when it was last imported. It tells changes made there, which the next
/// import brings in, from changes made here, which it keeps.
struct ImportRecord {
    /// The whole map, as the importers pack it. Release 1 recorded only what follows.
    std::string packed{};
    std::map<TerrainId, Cost> costs{};
    std::map<ProfileId, std::map<TerrainId, Cost>> profile_costs{};
    std::map<UnitId, Cell> units{};
    std::vector<Cell> objects{}; ///< Row by row.

    friend bool operator==(const ImportRecord&, const ImportRecord&) = default;
};

/// The file that a map's ground was imported from.
struct SourceLink {
    /// In a map file, relative to that file. `importers::open_map` makes it absolute.
    std::string path{};
    ImportMapping mapping{};
    ImportRecord imported{};

    friend bool operator==(const SourceLink&, const SourceLink&) = default;
};

struct Map;

/// The map file's `source` and `meta` keys. Release 1 refuses unknown keys in `source`, so the
/// parts of a link that it does not know are stored in `meta`, and `Map::meta` does not show them.
void read_source_and_meta(const JsonValue& file, Map& map);
void write_source_and_meta(JsonObject& file, const Map& map);

/// A mapping on its own, with any of its keys.
ImportMapping read_import_mapping(const JsonValue& object);

} // namespace rangelab::io
