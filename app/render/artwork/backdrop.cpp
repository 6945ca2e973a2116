#include "render/artwork/backdrop.hpp"

#include "render/sampling.hpp"

#include <rangelab/base/progress.hpp>

#include <algorithm>
#include <bit>
#include <ranges>

namespace rangelab::render {
namespace {

using importers::Decal;

/// A frame of this many sprites is still quick. A large picture may have more, by its pixels.
constexpr double quick_sprites = 20'000;
constexpr double pixels_a_sprite = 52;
/// Scenery that lies more cells than this from the board is left out.
constexpr std::int32_t farthest_scenery = 256;

/// `part` is in shares of the picture's size.
WorldBox decal_bounds(const Decal& decal, WorldBox part = {{0, 0}, {1, 1}}) {
    const auto at = [&](double across, double down) {
        return WorldPoint{decal.corner.x + across * decal.across.x + down * decal.down.x,
                          decal.corner.y + across * decal.across.y + down * decal.down.y};
    };
    const WorldPoint first = at(part.min.x, part.min.y);
    return WorldBox{first, first}
        .including(at(part.max.x, part.min.y))
        .including(at(part.min.x, part.max.y))
        .including(at(part.max.x, part.max.y));
}

WorldBox joined_boxes(WorldBox one, WorldBox other) {
    return one.including(other.min).including(other.max);
}

WorldBox scaled_box(WorldBox box, double factor) {
    return {{box.min.x * factor, box.min.y * factor}, {box.max.x * factor, box.max.y * factor}};
}

bool boxes_overlap(WorldBox one, WorldBox other) {
    return one.min.x <= other.max.x && other.min.x <= one.max.x && one.min.y <= other.max.y &&
           other.min.y <= one.max.y;
}

/// On steps that floats hold exactly, so that neighbours share their sides to the bit; and a little
/// off the halves, so that no pixel's centre lies on the border of two texels at a whole zoom.
float snapped(double pixels) {
    constexpr double steps = 256;
    constexpr double bias = 4.3;
    return static_cast<float>(std::floor(pixels * steps + bias) / steps);
}

Quad quad_of(const Decal& decal, WorldPoint anchor, double scale) {
    const auto at = [&](importers::Point side) {
        return Point{snapped(anchor.x + (decal.corner.x + side.x) * scale),
                     snapped(anchor.y + (decal.corner.y + side.y) * scale)};
    };
    const Point corner = at({});
    return {corner, at(decal.across) - corner, at(decal.down) - corner};
}

std::vector<Texture> textures_of(const importers::Scenery& scenery) {
    std::vector<Texture> textures(scenery.pictures.size());
    for (std::size_t position = 0; position < textures.size(); ++position) {
        if (const auto& picture = scenery.pictures[position]) {
            textures[position] = {picture->width, picture->height,
                                  std::vector<Rgba>(picture->pixels.size())};
            std::ranges::transform(
                picture->pixels, textures[position].texels.begin(),
                [](importers::Pixel pixel) { return std::bit_cast<Rgba>(pixel); });
        }
    }
    return textures;
}

/// For each picture, the box round what is not clear, in shares of its size.
std::vector<WorldBox> shown_parts_of(const importers::Scenery& scenery) {
    std::vector<WorldBox> parts(scenery.pictures.size());
    for (std::size_t position = 0; position < parts.size(); ++position) {
        const auto& picture = scenery.pictures[position];
        const CellRect all = picture ? CellRect{{}, picture->width, picture->height} : CellRect{};
        CellRect shown;
        for (const Cell pixel : all) {
            if (!shown.contains(pixel) && picture->pixels[all.index_of(pixel)][3] != 0) {
                shown = shown.united({pixel, 1, 1});
            }
        }
        if (!shown.empty()) {
            const auto share = [&](double x, double y) {
                return WorldPoint{x / all.width, y / all.height};
            };
            parts[position] = {share(shown.origin.x, shown.origin.y),
                               share(shown.last().x + 1, shown.last().y + 1)};
        }
    }
    return parts;
}

} // namespace

Backdrop::Backdrop(const importers::SourceMap& source, const importers::Import& import,
                   const std::stop_token& cancel)
    : lattice_{source.scenery->lattice},
      order_{source.scenery->right_first ? -1.0 : 1.0, source.scenery->bottom_first ? -1.0 : 1.0},
      background_{source.scenery->background}, decals_{source.scenery->decals},
      declared_{source.bounds},
      own_zoom_{std::sqrt(lattice_.cell_area() /
                          (cell_pitch(lattice_.grid).x * cell_pitch(lattice_.grid).y))},
      stacks_{*source.scenery, import.map.scenario.board.bounds().grown(farthest_scenery), cancel},
      atlas_{textures_of(*source.scenery)}, shown_parts_{shown_parts_of(*source.scenery)} {
    const WorldPoint pitch = cell_pitch(lattice_.grid);
    const auto step = [&](importers::Point pixels, double length) {
        return WorldPoint{pixels.x / (length * own_zoom_), pixels.y / (length * own_zoom_)};
    };
    projection_ = {step(lattice_.across, pitch.x), step(lattice_.down, pitch.y)};
    gather_pieces(*source.scenery, import);
    measure(import.map.scenario.board.bounds());
    if (shapes_for(static_cast<double>(stacks_.bounds().area())) > quick_sprites) {
        draw_overview(cancel);
    }
}

void Backdrop::gather_pieces(const importers::Scenery& scenery, const importers::Import& import) {
    for (const importers::SceneryLayer& layer : scenery.layers) {
        std::vector<Piece>& pieces = pieces_.emplace_back();
        for (const importers::SceneryPiece& piece : layer.pieces) {
            if (piece.visible && !import.figures.contains(piece.figure)) {
                pieces.push_back({piece.decal, decal_bounds(piece.decal)});
            }
        }
        piece_count_ += pieces.size();
    }
}

void Backdrop::measure(CellRect board) {
    for (const Decal& decal : decals_) {
        reach_ = joined_boxes(reach_, decal_bounds(decal));
    }
    const auto pixels_of = [&](CellRect cells) {
        return scaled_box(projection_.extent_of(lattice_.grid, cells), own_zoom_);
    };
    extent_ = pixels_of(board);
    for (const Cell cell : stacks_.bounds()) {
        const importers::Point centre = lattice_.centre(cell);
        // The tiles further in lie within those of the rim.
        if (!stacks_.bounds().grown(-2).contains(cell)) {
            extent_ = extent_.including({centre.x + reach_.min.x, centre.y + reach_.min.y})
                          .including({centre.x + reach_.max.x, centre.y + reach_.max.y});
        }
    }
    const WorldBox near = pixels_of(board.grown(farthest_scenery));
    for (std::vector<Piece>& pieces : pieces_) {
        std::erase_if(pieces,
                      [&](const Piece& piece) { return !boxes_overlap(piece.bounds, near); });
        for (const Piece& piece : pieces) {
            extent_ = joined_boxes(extent_, piece.bounds);
        }
    }
    extent_ = {{std::max(extent_.min.x, near.min.x), std::max(extent_.min.y, near.min.y)},
               {std::min(extent_.max.x, near.max.x), std::min(extent_.max.y, near.max.y)}};
}

void Backdrop::draw_overview(const std::stop_token& cancel) {
    constexpr double most_texels = 2048.0 * 2048;
    constexpr double longest_side = Atlas::page_side - 8;
    constexpr std::int32_t block_side = 256; // Few enough sprites to hold at once.
    const double scale =
        std::min({1.0, std::sqrt(most_texels / (extent_.width() * extent_.height())),
                  longest_side / std::max(extent_.width(), extent_.height())});
    Texture whole{static_cast<std::int32_t>(std::ceil(extent_.width() * scale)),
                  static_cast<std::int32_t>(std::ceil(extent_.height() * scale))};
    whole.texels.resize(CellRect{{}, whole.width, whole.height}.area());
    overview_extent_ = {
        extent_.min, {extent_.min.x + whole.width / scale, extent_.min.y + whole.height / scale}};

    DrawList list;
    for (const Cell block :
         CellRect{{}, whole.width / block_side + 1, whole.height / block_side + 1}) {
        base::throw_if_cancelled(cancel);
        const CellRect texels{{block.x * block_side, block.y * block_side}, block_side, block_side};
        const WorldPoint middle{(extent_.min.x + (block.x + 0.5) * block_side / scale) / own_zoom_,
                                (extent_.min.y + (block.y + 0.5) * block_side / scale) / own_zoom_};
        list.clear();
        draw_layers(
            list,
            {projection_.undo(middle), own_zoom_ * scale, {block_side, block_side}, projection_},
            {}, [&](Cell cell) { return stacks_.at(cell); });
        for (const Shape& shape : list.shapes()) {
            Sprite sprite = std::get<Sprite>(shape);
            sprite.place.corner = sprite.place.corner + Point{static_cast<float>(texels.origin.x),
                                                              static_cast<float>(texels.origin.y)};
            paint_sprite(whole, sprite, *list.texture(sprite), texels);
        }
    }
    std::vector<Texture> pictures;
    pictures.push_back(std::move(whole));
    overview_.emplace(std::move(pictures));
}

WorldBox Backdrop::extent() const {
    return scaled_box(extent_, 1 / own_zoom_);
}

double Backdrop::shapes_for(double cells) const {
    const auto all = static_cast<double>(std::max<std::size_t>(stacks_.bounds().area(), 1));
    const double share = stacks_.bounds().empty() ? 1 : std::min(cells / all, 1.0);
    return cells * stacks_.depth() + static_cast<double>(piece_count_) * share;
}

WorldBox Backdrop::source_pixels_in(const Camera& camera) const {
    const WorldPoint middle = projection_.apply(camera.centre);
    const WorldPoint half{camera.viewport.x / (2 * camera.zoom),
                          camera.viewport.y / (2 * camera.zoom)};
    return scaled_box(
        {{middle.x - half.x, middle.y - half.y}, {middle.x + half.x, middle.y + half.y}},
        own_zoom_);
}

bool Backdrop::is_crowded(const Camera& camera, CellRect cells) const {
    const WorldBox sight = source_pixels_in(camera);
    const double room = (sight.width() + reach_.width()) * (sight.height() + reach_.height()) /
                        lattice_.cell_area();
    const CellRect near = stacks_.bounds().united(cells).intersection(cells_reaching(sight));
    return shapes_for(std::min(room, static_cast<double>(near.area()))) >
           std::max(quick_sprites, double{camera.viewport.x} * camera.viewport.y / pixels_a_sprite);
}

WorldBox Backdrop::centres_reaching(WorldBox sight) const {
    return {{sight.min.x - reach_.max.x, sight.min.y - reach_.max.y},
            {sight.max.x - reach_.min.x, sight.max.y - reach_.min.y}};
}

CellRect Backdrop::cells_reaching(WorldBox sight) const {
    const auto [low, high] = centres_reaching(sight);
    CellRect cells;
    for (const importers::Point corner :
         {importers::Point{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}}) {
        cells =
            cells.united({detail::cell_holding(lattice_.grid, lattice_.to_cells(corner)), 1, 1});
    }
    return cells.grown(1);
}

std::vector<Backdrop::PlacedStack>
Backdrop::stacks_in(WorldBox sight, CellRect cells,
                    const std::function<Stack(Cell)>& stack_at) const {
    const WorldBox centres = centres_reaching(sight);
    std::vector<PlacedStack> placed;
    for (const Cell cell : stacks_.bounds().united(cells).intersection(cells_reaching(sight))) {
        const auto [x, y] = lattice_.centre(cell);
        if (boxes_overlap({{x, y}, {x, y}}, centres)) {
            if (const Stack stack = stack_at(cell); stack > Stack::broken) {
                placed.push_back({{x, y}, stack});
            }
        }
    }
    const auto place = [order = order_](const PlacedStack& each) {
        return std::pair{each.centre.y * order.y, each.centre.x * order.x};
    };
    if (!std::ranges::is_sorted(placed, {}, place)) {
        std::ranges::sort(placed, {}, place);
    }
    return placed;
}

void Backdrop::draw_layers(DrawList& list, const Camera& camera, CellRect cells,
                           const std::function<Stack(Cell)>& stack_at) const {
    const WorldBox sight = source_pixels_in(camera);
    const std::vector<PlacedStack> placed = stacks_in(sight, cells, stack_at);
    // Stacks are walked from the top, so each layer is gathered from the front to the back.
    std::vector<std::vector<std::pair<const PlacedStack*, importers::DecalIndex>>> tiles(
        pieces_.size());
    for (const PlacedStack& each : placed | std::views::reverse) {
        stacks_.for_each_tile(each.stack, [&](TileStacks::Tile tile) {
            tiles[tile.layer].emplace_back(&each, tile.decal);
        });
    }
    const double scale = camera.zoom / own_zoom_;
    const auto in_pixels = [&](WorldPoint point) {
        return WorldPoint{(point.x - sight.min.x) * scale, (point.y - sight.min.y) * scale};
    };
    for (std::size_t layer = 0; layer < tiles.size(); ++layer) {
        for (const auto& [each, decal] : tiles[layer] | std::views::reverse) {
            draw_decal(list, decals_[static_cast<std::size_t>(decal)], in_pixels(each->centre),
                       scale);
        }
        for (const Piece& piece : pieces_[layer]) {
            if (boxes_overlap(piece.bounds, sight)) {
                draw_decal(list, piece.decal, in_pixels({}), scale);
            }
        }
    }
}

void Backdrop::draw_background(DrawList& list, const Camera& camera) const {
    if (background_ && !declared_.empty()) {
        list.tile(camera.to_quad(extent_of(lattice_.grid, declared_)).corners(),
                  opaque(*background_));
    }
}

void Backdrop::draw_whole(DrawList& list, const Camera& camera) const {
    if (!overview_) {
        draw_layers(list, camera, {}, [&](Cell cell) { return stacks_.at(cell); });
        return;
    }
    const WorldBox sight = source_pixels_in(camera);
    const Decal whole{
        .corner = {overview_extent_.min.x - sight.min.x, overview_extent_.min.y - sight.min.y},
        .across = {overview_extent_.width(), 0},
        .down = {0, overview_extent_.height()}};
    overview_->draw(list, 0, quad_of(whole, {}, camera.zoom / own_zoom_), white);
}

void Backdrop::draw_decal(DrawList& list, const Decal& decal, WorldPoint anchor, double scale,
                          float opacity) const {
    atlas_.draw(list, static_cast<std::size_t>(decal.picture), quad_of(decal, anchor, scale),
                std::bit_cast<Rgba>(decal.tint).faded(opacity));
}

void Backdrop::draw_fitted(DrawList& list, std::span<const Decal> decals, Box box) const {
    const auto shown_bounds = [&](const Decal& decal) {
        return decal_bounds(decal, shown_parts_[static_cast<std::size_t>(decal.picture)]);
    };
    WorldBox all = shown_bounds(decals.front());
    for (const Decal& decal : decals) {
        all = joined_boxes(all, shown_bounds(decal));
    }
    const double scale = std::min(box.size().x / std::max(all.width(), 1.0),
                                  box.size().y / std::max(all.height(), 1.0));
    const WorldPoint middle = between(all.min, all.max, 0.5);
    for (const Decal& decal : decals) {
        draw_decal(list, decal,
                   {box.centre().x - middle.x * scale, box.centre().y - middle.y * scale}, scale);
    }
}

std::vector<Decal> Backdrop::decals_of(Stack stack) const {
    std::vector<Decal> decals;
    stacks_.for_each_tile(stack, [&](TileStacks::Tile tile) {
        decals.push_back(decals_[static_cast<std::size_t>(tile.decal)]);
    });
    std::ranges::reverse(decals);
    return decals;
}

} // namespace rangelab::render
