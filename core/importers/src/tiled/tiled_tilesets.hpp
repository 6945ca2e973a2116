#pragma once

#include "tiled/tiled_project.hpp"

#include <unordered_map>

namespace rangelab::importers {

/// A tile's number across all of a map's tilesets; 0 is no tile.
enum class GlobalId : std::uint32_t { none = 0 };

/// Clears the four bits that flip and turn a tile.
constexpr GlobalId without_flips(std::uint32_t stored) {
    return static_cast<GlobalId>(stored & 0x0FFF'FFFFU);
}

/// What a tile object takes from its tile.
struct TileFacts {
    TileKind kind;
    Point size; ///< In pixels.
    std::string alignment;
    Point offset;             ///< By which it is drawn from where it stands, in pixels.
    bool fills_cell = false;  ///< On a layer it is drawn as large as a cell.
    bool keeps_shape = false; ///< Drawn at another size, it is not stretched.
};

/// The tilesets of a map or template. An external one is read when a tile of it is first needed.
class TiledTilesets {
public:
    TiledTilesets(const TiledNode& owner, std::filesystem::path file, TiledProject& project,
                  SourceBuilder& builder);

    /// Adds the tile to the source if it is new. O(1) after that.
    KindIndex kind_of(GlobalId id);
    const TileFacts& facts_of(GlobalId id);
    /// Its own, or its first frame's if it is animated.
    const std::optional<TileImage>& shown_image(GlobalId id);

private:
    struct Tileset {
        TiledNode::Pointer node;
        std::filesystem::path file{};
        bool is_loaded = false;
        std::map<std::int64_t, std::vector<TiledNode::Pointer>> tiles{};
        Properties defaults{};
        std::map<std::int64_t, Properties> wang_properties{}; ///< By tile.
        std::map<std::int64_t, ValuePlaces> places{};         ///< The same.
    };

    void load(Tileset& tileset);
    void read_wang_set(const TiledNode& set, Tileset& tileset);
    void note_places(Tileset& tileset) const;
    ValuePlaces wanted_places(const TiledNode& node, const Tileset& tileset) const;
    TileFacts look_up(GlobalId id);

    std::filesystem::path file_;
    TiledProject* project_;
    SourceBuilder* builder_;
    std::map<std::int64_t, Tileset> by_first_id_;
    std::unordered_map<GlobalId, KindIndex> kinds_;
    std::unordered_map<GlobalId, TileFacts> facts_;
    std::vector<GlobalId> with_places_; ///< To be added to the source whether they are used or not.
};

} // namespace rangelab::importers
