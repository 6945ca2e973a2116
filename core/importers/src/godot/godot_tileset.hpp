#pragma once

#include "godot/godot_lattice.hpp"
#include "godot/godot_properties.hpp"
#include "support/scenery_builder.hpp"

#include <compare>

namespace rangelab::importers {

/// How a cell names its tile, without the bits that flip it. In Godot 3, `source` is the tile's id.
struct GodotTileId {
    std::uint16_t source = 0;
    std::uint16_t atlas_x = 0;
    std::uint16_t atlas_y = 0;
    std::uint16_t alternative = 0;

    friend auto operator<=>(GodotTileId, GodotTileId) = default;
};

/// How a tile is drawn.
struct GodotTileLook {
    std::optional<TileImage> image{};
    Flips flips{};
    Point offset{}; ///< In pixels, after the flips.
    double opacity = 1;
    std::int64_t z_index = 0;
};

class GodotTileSet {
public:
    /// Throws `Error` for a layout that no `Grid` matches.
    GodotTileSet(GodotResource resource, GodotProject& project, GodotProperties& properties,
                 SourceBuilder& builder);

    const GodotLattice& lattice() const { return lattice_; }

    /// Adds the tile to the source if it is new. Throws `Error` if its atlas is missing.
    KindIndex kind_of(GodotTileId id);
    /// Nothing for a tile that is a scene.
    std::optional<GodotTileLook> look_of(GodotTileId id);

private:
    struct DataLayer {
        std::string name;
        std::string zero;                 ///< What a tile has if it sets nothing.
        std::optional<Notation> notation; ///< If it is of flags or numbers.
    };

    void read_layout();
    void read_data_layers();
    void add_atlas_facts(const GodotResource& atlas, GodotTileId id, TileKind& kind);
    void add_unused_tiles();
    void add_places(const GodotResource& atlas, GodotTileId id, TileKind& kind);
    void add_godot_3_facts(GodotTileId id, TileKind& kind);
    std::optional<GodotResource> source_of(GodotTileId id);
    std::optional<TileImage> atlas_image(const GodotResource& atlas, GodotTileId id);
    std::optional<TileImage> godot_3_image(GodotTileId id);
    void add_table_entries(TileKind& kind);

    GodotResource resource_;
    GodotProject* project_;
    GodotProperties* properties_;
    SourceBuilder* builder_;
    GodotLattice lattice_;
    std::map<std::string, DataLayer, std::less<>> data_layers_; ///< By "custom_data_N".
    /// Dictionaries that a script has added to the TileSet, by name.
    std::map<std::string, std::map<std::string, std::string_view>> tables_;
    std::map<GodotTileId, KindIndex> kinds_;
};

} // namespace rangelab::importers
