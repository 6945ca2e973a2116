#pragma once

#include "tiled/tiled_geometry.hpp"
#include "tiled/tiled_tilesets.hpp"

namespace rangelab::importers {

/// How a tile object is drawn. Places are in pixels on the screen.
struct TiledSprite {
    TiledTilesets* tilesets = nullptr;
    std::uint32_t tile = 0; ///< With its flips.
    Point origin{};
    Point corner{}; ///< Its top-left, from the origin and before it is turned round that.
    Point size{};
    double degrees = 0;
};

/// Reads a map's objects, with what they take from templates and tiles.
class TiledObjects {
public:
    TiledObjects(const TiledGeometry& geometry, TiledTilesets& tilesets, TiledProject& project,
                 SourceBuilder& builder)
        : geometry_{geometry}, tilesets_{&tilesets}, project_{&project}, builder_{&builder} {}

    /// `offset` is the layer's, in screen pixels. `layer_name` is the kind of an object that has
    /// neither class nor name.
    SourceObject read(const TiledNode& object, Point offset, const std::string& layer_name);
    /// Nothing unless it is a tile object.
    std::optional<TiledSprite> sprite_of(const TiledNode& object);

private:
    struct Template {
        TiledNode::Pointer object;
        TiledTilesets tilesets;
    };

    /// Null if the object has none, or its file is missing.
    Template* template_of(const TiledNode& object);

    TiledGeometry geometry_;
    TiledTilesets* tilesets_;
    TiledProject* project_;
    SourceBuilder* builder_;
    std::map<std::filesystem::path, std::optional<Template>> templates_;
    std::uint32_t figures_ = 0;
};

} // namespace rangelab::importers
