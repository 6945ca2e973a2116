#include "tiled/tiled_scenery.hpp"

#include "tiled/tiled_cells.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace rangelab::importers {
namespace {

constexpr std::uint32_t horizontal_flip_bit = 0x8000'0000;
constexpr std::uint32_t vertical_flip_bit = 0x4000'0000;
constexpr std::uint32_t diagonal_flip_bit = 0x2000'0000; ///< On hexes, a sixth of a turn.
constexpr std::uint32_t third_turn_bit = 0x1000'0000;

/// What a layer has from itself and the groups above it.
struct TiledLayerLook {
    Point offset{};
    Pixel tint = no_tint;

    TiledLayerLook with(const TiledNode& layer) const {
        std::array<double, 4> shares{1, 1, 1, layer.number("opacity", 1)};
        std::string text = layer.text("tintcolor");
        if (constexpr std::string_view with_opacity = "#AARRGGBB";
            text.size() == with_opacity.size()) {
            shares[3] *= to_color(text.substr(0, 7)).value_or(Color{255}).red / 255.0;
            text.erase(1, 2);
        }
        if (const std::optional<Color> color = to_color(text)) {
            shares = {color->red / 255.0, color->green / 255.0, color->blue / 255.0, shares[3]};
        }
        return {{offset.x + layer.number("offsetx", 0), offset.y + layer.number("offsety", 0)},
                multiplied(tint, shares)};
    }
};

class TiledSceneryReader {
public:
    TiledSceneryReader(const TiledNode& map, const TiledReading& reading, SceneryBuilder& scenery)
        : reading_{&reading}, geometry_{reading.geometry}, scenery_{&scenery} {
        scenery.lay_out(geometry_.grid,
                        [&](Point cells) { return on_screen(cells, reading.main_offset); });
        if (!geometry_.isometric && !is_hex(geometry_.grid)) {
            scenery.scenery().bottom_first = map.text("renderorder").ends_with("up");
            scenery.scenery().right_first = map.text("renderorder").starts_with("left");
        }
        scenery.scenery().background = to_color(map.text("backgroundcolor"));
        // Tiled's screen begins at the left tip of an isometric map, and ours at the top one.
        screen_left_ = geometry_.isometric ? -map.number("height", 0) * geometry_.tile.x / 2 : 0;
    }

    /// Meets the layers in the order of the source's.
    void read_layers(const TiledNode& parent, const TiledLayerLook& above) {
        for (const TiledNode::Pointer& node : parent.children("layer")) {
            const TiledLayerLook look = above.with(*node);
            if (node->tag() == "group") {
                read_layers(*node, look);
                continue;
            }
            const SourceLayer& own = reading_->source.layers.at(layers_met_++);
            SceneryLayer layer;
            if (node->tag() == "objectgroup") {
                read_objects(*node, own, look, layer);
            } else if (own.visible && node->tag() == "layer") {
                read_tiles(*node, own, look, layer);
            } else if (own.visible) {
                read_image(*node, look, layer);
            }
            scenery_->add_layer(std::move(layer));
        }
    }

private:
    Point on_screen(Point cells, Point offset) const {
        const Point place = geometry_.to_screen(geometry_.to_pixels(cells));
        return {place.x + offset.x, place.y + offset.y};
    }

    /// From a cell's centre to where the bottom-left corner of its tile goes.
    Point tile_foot() const {
        const Point half{geometry_.tile.x / 2, geometry_.tile.y / 2};
        if (is_hex(geometry_.grid)) {
            return {-half.x, 2 * std::floor(half.y) - half.y};
        }
        return geometry_.isometric ? Point{-half.x, half.y}
                                   : geometry_.to_screen({-half.x, half.y});
    }

    /// The tile with its flips, in a box of `size` round 0,0.
    Decal fitted_tile(TiledTilesets& tilesets, std::uint32_t stored, Point size, Pixel tint) {
        const std::optional<TileImage>& image = tilesets.shown_image(without_flips(stored));
        if (const Point own = scenery_->size_of(image);
            tilesets.facts_of(without_flips(stored)).keeps_shape && own.x > 0 && own.y > 0) {
            const double scale = std::min(size.x / own.x, size.y / own.y);
            size = {own.x * scale, own.y * scale};
        }
        const auto has = [&](std::uint32_t bit) { return (stored & bit) != 0; };
        const bool turns = is_hex(geometry_.grid);
        const Decal decal = flipped(
            centred_decal(scenery_->picture_of(image), size, tint),
            {has(horizontal_flip_bit), has(vertical_flip_bit), has(diagonal_flip_bit) && !turns});
        return turns ? turned(decal,
                              (has(diagonal_flip_bit) ? 60 : 0) + (has(third_turn_bit) ? 120 : 0))
                     : decal;
    }

    /// Placed from the centre of its cell.
    Decal layer_tile(std::uint32_t stored, Pixel tint) {
        TiledTilesets& tilesets = reading_->tilesets;
        const TileFacts& facts = tilesets.facts_of(without_flips(stored));
        const Point own = scenery_->size_of(tilesets.shown_image(without_flips(stored)));
        const bool is_fitted = facts.fills_cell || own.x <= 0 || own.y <= 0;
        const Point size = is_fitted ? geometry_.tile : own;
        const Decal decal = fitted_tile(tilesets, stored, size, tint);
        const Point scale{std::hypot(decal.across.x, decal.across.y) / std::max(own.x, 1.0),
                          std::hypot(decal.down.x, decal.down.y) / std::max(own.y, 1.0)};
        const bool is_transposed = (stored & diagonal_flip_bit) != 0 && !is_hex(geometry_.grid);
        const Point box = is_transposed ? Point{size.y, size.x} : size;
        return moved(decal, {tile_foot().x + box.x / 2 + facts.offset.x * scale.x,
                             tile_foot().y - box.y / 2 + facts.offset.y * scale.y});
    }

    void read_tiles(const TiledNode& node, const SourceLayer& own, const TiledLayerLook& look,
                    SceneryLayer& layer) {
        std::unordered_map<std::uint32_t, Decal> decals;
        for_each_block(node, reading_->source.bounds, [&](const TiledBlock& block) {
            const std::vector<std::uint32_t> ids = block.decode(own.name);
            for (const Cell cell : block.area) {
                const std::uint32_t stored = ids[block.area.index_of(cell)];
                if (without_flips(stored) == GlobalId::none) {
                    continue;
                }
                const auto [known, is_new] = decals.try_emplace(stored);
                if (is_new) {
                    known->second = layer_tile(stored, look.tint);
                }
                scenery_->add_tile(layer, known->second,
                                   on_screen(detail::centre_of(geometry_.grid, cell), look.offset),
                                   own.lift);
            }
        });
    }

    void read_objects(const TiledNode& node, const SourceLayer& own, const TiledLayerLook& look,
                      SceneryLayer& layer) {
        std::multimap<double, SceneryPiece> pieces; // Back to front.
        const bool keeps_order = node.text("draworder") == "index";
        std::size_t position = 0;
        for (const TiledNode::Pointer& child : node.children("object")) {
            const SourceObject& object = own.objects.at(position++);
            const std::optional<TiledSprite> sprite = reading_->objects.sprite_of(*child);
            if (!sprite) {
                continue;
            }
            Decal decal = fitted_tile(*sprite->tilesets, sprite->tile, sprite->size, look.tint);
            decal = moved(decal, {sprite->corner.x + sprite->size.x / 2,
                                  sprite->corner.y + sprite->size.y / 2});
            decal = moved(moved(turned(decal, sprite->degrees), sprite->origin), look.offset);
            pieces.emplace(keeps_order ? 0 : child->number("y", 0),
                           SceneryPiece{decal, object.figure, own.visible && object.visible});
        }
        for (const auto& [depth, piece] : pieces) {
            scenery_->add_piece(layer, piece);
        }
    }

    void read_image(const TiledNode& node, const TiledLayerLook& look, SceneryLayer& layer) {
        const TiledImage named = node.image();
        if (named.source.empty()) {
            return;
        }
        const TileImage image{.file = beside(reading_->source.file, named.source),
                              .transparent = to_color(named.transparent)};
        const PictureIndex picture = scenery_->picture_of(image);
        const Point size = scenery_->size_of(image);
        if (size.x <= 0 || size.y <= 0) {
            return;
        }
        const Point corner{screen_left_ + look.offset.x, look.offset.y};
        CellRect copies = copies_over_map(corner, size);
        if (!node.flag("repeatx", false)) {
            copies = {{0, copies.origin.y}, 1, copies.height};
        }
        if (!node.flag("repeaty", false)) {
            copies = {{copies.origin.x, 0}, copies.width, 1};
        }
        for (const Cell copy : copies) {
            scenery_->add_piece(layer, {{picture,
                                         {corner.x + copy.x * size.x, corner.y + copy.y * size.y},
                                         {size.x, 0},
                                         {0, size.y},
                                         look.tint}});
        }
    }

    /// Those that it takes to cover the map, counted from the one at `corner`.
    CellRect copies_over_map(Point corner, Point size) const {
        CellRect cells = reading_->source.bounds;
        for (const SourceLayer& layer : reading_->source.layers) {
            cells = cells.united(layer.bounds);
        }
        CellRect copies;
        constexpr double inset = 1e-3; // A copy that only touches the map is not needed.
        for (const double x : {cells.origin.x + inset, cells.last().x + 1 - inset}) {
            for (const double y : {cells.origin.y + inset, cells.last().y + 1 - inset}) {
                const Point place = on_screen({x, y}, {-corner.x, -corner.y});
                copies = copies.united(
                    {detail::cell_holding(Grid::square4, {place.x / size.x, place.y / size.y}), 1,
                     1});
            }
        }
        return copies;
    }

    const TiledReading* reading_;
    TiledGeometry geometry_;
    SceneryBuilder* scenery_;
    double screen_left_ = 0;
    std::size_t layers_met_ = 0;
};

} // namespace

void read_tiled_scenery(const TiledNode& map, const TiledReading& reading,
                        SceneryBuilder& scenery) {
    TiledSceneryReader{map, reading, scenery}.read_layers(map, {});
}

} // namespace rangelab::importers
