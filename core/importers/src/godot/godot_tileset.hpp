#pragma once

#include "godot/godot_project.hpp"

#include <compare>

namespace rangelab::importers {

/// How a cell names its tile, without the bits that flip it.
struct GodotTileId {
    std::uint16_t source = 0;
    std::uint16_t atlas_x = 0;
    std::uint16_t atlas_y = 0;
    std::uint16_t alternative = 0;

    friend auto operator<=>(GodotTileId, GodotTileId) = default;
};

class GodotTileSet {
public:
    /// Throws `Error` for a layout that no `Grid` matches.
    GodotTileSet(GodotResource resource, GodotProject& project, SourceBuilder& builder);

    Grid grid() const { return grid_; }
    /// Whether cells are plain rectangles: neither isometric nor hexes.
    bool is_rectangular() const { return is_rectangular_; }
    /// In pixels.
    Point tile_size() const { return tile_size_; }

    /// Adds the tile to the source if it is new. Throws `Error` if its atlas is missing.
    KindIndex kind_of(GodotTileId id);

private:
    struct DataLayer {
        std::string name;
        std::string zero; ///< What a tile has if it sets nothing.
    };

    void read_layout();
    void read_data_layers();
    void add_atlas_facts(const GodotResource& atlas, GodotTileId id, TileKind& kind);
    void add_table_entries(TileKind& kind);

    GodotResource resource_;
    GodotProject* project_;
    SourceBuilder* builder_;
    Grid grid_ = Grid::square4;
    bool is_rectangular_ = true;
    Point tile_size_;
    std::map<std::string, DataLayer, std::less<>> data_layers_; ///< By "custom_data_N".
    /// Dictionaries that a script has added to the TileSet, by name.
    std::map<std::string, std::map<std::string, std::string_view>> tables_;
    std::map<GodotTileId, KindIndex> kinds_;
};

} // namespace rangelab::importers
