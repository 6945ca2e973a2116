#pragma once

#include "ldtk/ldtk_json.hpp"
#include "support/source_builder.hpp"

namespace rangelab::importers {

/// A project's tilesets, with the enum tags and custom data of their tiles.
class LdtkTilesets {
public:
    LdtkTilesets(std::filesystem::path project_file, SourceBuilder& builder)
        : project_file_{std::move(project_file)}, builder_{&builder} {}

    void define(const JsonValue& tileset);

    const std::filesystem::path& project_file() const { return project_file_; }

    // These give nothing if the tileset has no image.
    /// Of an entry of `gridTiles` or `autoLayerTiles`.
    std::optional<TileImage> image_of(std::int64_t tileset, const JsonValue& tile);
    /// Of an object with `tilesetUid`, `x`, `y`, `w` and `h`.
    std::optional<TileImage> image_of(const JsonValue& part);
    /// Whether the tile has tags or custom data.
    bool is_described(std::int64_t tileset, const JsonValue& tile);
    /// Of an entry of `gridTiles`. Adds the tile to the source if it is new.
    KindIndex kind_of(std::int64_t tileset, const JsonValue& tile);

private:
    struct Tileset {
        std::string name;
        std::string image;
        std::int32_t side = 0; ///< Of a tile, in pixels.
        std::map<std::int64_t, TileKind> described;
        std::map<std::int64_t, KindIndex> kinds;
    };

    std::optional<TileImage> region_of(std::int64_t tileset, CellRect pixels);

    std::filesystem::path project_file_;
    SourceBuilder* builder_;
    std::map<std::int64_t, Tileset> by_uid_;
};

} // namespace rangelab::importers
