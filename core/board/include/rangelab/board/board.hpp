#pragma once

#include <rangelab/board/annotations.hpp>
#include <rangelab/board/cost.hpp>
#include <rangelab/board/grid.hpp>
#include <rangelab/board/ids.hpp>
#include <rangelab/board/tiles.hpp>
#include <rangelab/board/transition.hpp>

#include <optional>
#include <string>
#include <vector>

namespace rangelab {

struct Terrain {
    TerrainId id{};
    std::string symbol{};        ///< Its one or two characters in a map file; may be left empty.
    Cost cost = Cost::points(1); ///< To enter a cell, unless a profile says otherwise. Above 0.
    std::vector<Tag> tags{};
    std::optional<Color> color{};
    std::string pattern{}; ///< The motif drawn on it, such as "trees"; empty to go by the id.
    bool blocks_sight = false;
    Meta meta{};
    bool no_zone = false; ///< Its cells are never in a zone of control.

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// Whether `name` is empty, or is the terrain's id or one of its tags. Null is the void.
bool fits(const GroundName& name, const Terrain* terrain);

/// A kind of wall, door, river or ledge.
struct EdgeType {
    EdgeTypeId id{};
    Cost cost = Cost::blocked(); ///< Added for crossing, unless a profile says otherwise.
    std::optional<Color> color{};
    bool blocks_sight = false;
    Meta meta{};
    std::optional<bool> openable{}; ///< Whether it is a door. Read it through `is_door`.
    bool ends_move = false; ///< Crossing it does, unless the profile's `edge_costs` names the type.

    friend bool operator==(const EdgeType&, const EdgeType&) = default;
};

/// `openable`, or where that is unset, whether the id holds "door" or "gate" in any letter case.
bool is_door(const EdgeType& type);

/// Something on the side that two cells share. A side has at most one.
struct Edge {
    Cell from{};
    Cell to{};
    EdgeTypeId type{};
    bool open = false;    ///< Switched off, like an open door.
    bool one_way = false; ///< Applies only when going from `from` to `to`.
    Meta meta{};

    /// Whether it bears on a step across it from `cell`, which is one of its two.
    bool applies_from(Cell cell) const { return !open && (!one_way || cell == from); }

    friend bool operator==(const Edge&, const Edge&) = default;
};

/// A teleport or staircase: a step to a distant cell that ignores edges, corners and heights.
struct Link {
    Cell from{};
    Cell to{};
    Cost cost{}; ///< Added to the price of entering the far cell.
    bool two_way = false;
    Meta meta{};
    std::vector<UnitTag> only{}; ///< A unit needs one of these to take it. Empty: it is for all.

    friend bool operator==(const Link&, const Link&) = default;
};

/// The ground: what the designer authored and play does not move.
struct Board {
    Grid grid = Grid::square4;
    std::vector<Terrain> terrains{};
    Tiles tiles{};
    std::vector<EdgeType> edge_types{};
    std::vector<Edge> edges{};
    std::vector<Link> links{};

    CellRect bounds() const { return tiles.bounds(); }
    /// Null for void and outside the bounds. Points into `terrains`. O(1).
    const Terrain* terrain_at(Cell cell) const {
        const std::size_t position = position_of(tiles.terrain(cell));
        return position < terrains.size() ? &terrains[position] : nullptr;
    }

    friend bool operator==(const Board&, const Board&) = default;
};

} // namespace rangelab
