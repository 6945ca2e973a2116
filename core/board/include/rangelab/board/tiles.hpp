#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/detail/chunked_layer.hpp>

#include <cstdint>
#include <span>

namespace rangelab {

/// A position in `Board::terrains`. `none`, like any index past that table, is void: no tile.
enum class TerrainIndex : std::uint16_t { none = 0xFFFF };

constexpr TerrainIndex terrain_index(std::size_t position) {
    return static_cast<TerrainIndex>(position);
}
constexpr std::size_t position_of(TerrainIndex index) {
    return static_cast<std::size_t>(index);
}

/// How high a cell lies, in whole levels.
struct Height {
    std::int16_t level = 0;

    friend constexpr auto operator<=>(Height, Height) = default;
};

namespace detail {
struct TileLayers {
    ChunkedLayer<TerrainIndex> terrain;
    ChunkedLayer<Height> height;

    friend bool operator==(const TileLayers&, const TileLayers&) = default;
};
} // namespace detail

/// The terrain and height of every cell in a rectangle.
///
/// A value: copying is O(1), and copies share memory except where they come to differ. Reading a
/// cell is O(1); so is writing one, after a first write to a copy that is O(side / 64).
class Tiles {
public:
    Tiles() = default;
    /// Flat ground of one terrain. Throws `Error` if `bounds` is empty or past `limits`.
    Tiles(CellRect bounds, TerrainIndex fill);

    CellRect bounds() const { return layers_.terrain.bounds(); }

    /// Void outside the bounds.
    TerrainIndex terrain(Cell cell) const {
        return bounds().contains(cell) ? layers_.terrain.at(cell) : TerrainIndex::none;
    }
    /// Level 0 outside the bounds.
    Height height(Cell cell) const {
        return bounds().contains(cell) ? layers_.height.at(cell) : Height{};
    }

    /// No run is longer, and no changed region is wider or higher.
    static constexpr std::int32_t longest_run = detail::ChunkedLayer<Height>::chunk_side;
    /// At least one cell of a row, rightwards from `first`, which is in bounds. Read run after run
    /// for a whole row: much faster than a cell at a time. Good until the next write. O(1).
    std::span<const TerrainIndex> terrain_run(Cell first) const {
        return layers_.terrain.run_from(first);
    }
    std::span<const Height> height_run(Cell first) const { return layers_.height.run_from(first); }

    /// Rectangles outside which nothing differs from `earlier`; one that holds everything if the
    /// bounds differ. O(1) for an unedited copy, else O(area / 4096).
    std::vector<CellRect> terrain_changes_since(const Tiles& earlier) const {
        return layers_.terrain.regions_changed_since(earlier.layers_.terrain);
    }
    std::vector<CellRect> height_changes_since(const Tiles& earlier) const {
        return layers_.height.regions_changed_since(earlier.layers_.height);
    }
    /// Whether any cell is off level 0. O(area).
    bool has_heights() const { return layers_.height != detail::ChunkedLayer{bounds(), Height{}}; }

    /// The setters throw `Error` for a cell outside the bounds.
    void set_terrain(Cell cell, TerrainIndex terrain);
    void set_height(Cell cell, Height height);
    /// Writes rightwards from `first`; much faster than a cell at a time.
    void set_terrain_row(Cell first, std::span<const TerrainIndex> terrains);
    void set_height_row(Cell first, std::span<const Height> heights);

    friend bool operator==(const Tiles&, const Tiles&) = default;

private:
    void require_row(Cell first, std::size_t length) const;

    detail::TileLayers layers_;
};

} // namespace rangelab
