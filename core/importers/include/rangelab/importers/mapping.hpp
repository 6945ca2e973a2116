#pragma once

#include <rangelab/importers/source_map.hpp>

#include <map>
#include <stop_token>
#include <string>
#include <vector>

namespace rangelab::importers {

/// What `ImportMapping::tiles` may name in place of a terrain.
inline constexpr std::string_view void_tile = "void";
inline constexpr std::string_view ignored_tile = "ignore";

/// What became of one kind of tile on the layers that count.
struct TileOutcome {
    std::size_t placed = 0;
    TerrainId terrain{}; ///< Or `void_tile` or `ignored_tile`. On the layer that has most of it.
};

enum class PartKind : std::uint8_t {
    layer,
    tile,
    tile_property,
    object,
    object_property,
    level_property
};

constexpr auto names_of(std::type_identity<PartKind> /*type*/) {
    return std::to_array<std::string_view>(
        {"layer", "tile", "tile property", "object", "object property", "level property"});
}

/// What became of the parts of a source that share a name.
struct PartOutcome {
    std::size_t count = 0; ///< Of the cells or objects that have it.
    bool is_used = false;
    std::string note{}; ///< What it became, or why it is left out.
};

struct Import {
    /// Its `source` holds the mapping, with the roles that were guessed filled in.
    io::Map map{};
    std::map<KindIndex, TileOutcome> tiles{};
    std::map<FigureId, UnitId> figures{}; ///< Those that became units.
    /// Every layer and level property, and all that is on the layers that count. Whatever is not
    /// used is in `losses` too.
    std::map<std::pair<PartKind, std::string>, PartOutcome> parts{};
    bool needs_prices = false; ///< The source says nothing of movement, and nor does the mapping.
    Cost wall_cost = Cost::blocked(); ///< As guessed or given.
    io::EmptyCells empty = io::EmptyCells::hole;
    std::vector<std::string> guesses{};
    std::vector<std::string> losses{}; ///< What was dropped or approximated, by the reader too.
};

/// Turns a source into a map, guessing whatever `corrections` leaves open. Throws `Error` if a
/// layer that counts has a layout that no `Grid` matches, or past a limit. O(tiles + board area).
Import apply_mapping(const SourceMap& source, const io::ImportMapping& corrections,
                     const std::stop_token& cancel = {});

/// Its guesses and losses as lines for the user, each naming `file`.
std::vector<std::string> warnings_of(const Import& import, const std::filesystem::path& file);

/// The mapping to import a map's source with again. For one that release 1 imported, it keeps the
/// guesses that have changed since as they were.
io::ImportMapping mapping_of(const io::SourceLink& link);

/// What `saved` says that would not be guessed anyway. Both give the same map. O(kinds of tile on
/// each layer + objects).
io::ImportMapping corrections_in(const SourceMap& source, const io::ImportMapping& saved);

/// `current` with the changes that `fresh`, a later import of its source, has over the last import;
/// see `edits::merge`. O(board area + entries log entries).
io::LoadedMap refresh(const io::Map& current, const io::Map& fresh);

} // namespace rangelab::importers
