#include "painted_levels.hpp"
#include "render/sampling.hpp"

#include <stb_image.h>

#include <cstdlib>
#include <cstring>
#include <ranges>

namespace rangelab::test {
#ifdef RANGELAB_TMXRASTERIZER
namespace {

using render::Rgba;
using render::Texture;

CellRect pixels_in(const Texture& picture) {
    return {{}, picture.width, picture.height};
}

Rgba pixel_in(const Texture& picture, Cell pixel) {
    return pixels_in(picture).contains(pixel) ? picture.texels[pixels_in(picture).index_of(pixel)]
                                              : Rgba{};
}

bool is_drawn_shape(const importers::SourceObject& object) {
    return object.figure == importers::FigureId::none;
}

/// Shapes are no artwork, and tmxrasterizer 1.8 draws a box for an object that has a template.
bool is_left_out(const importers::SourceLayer& layer, const importers::SourceMap& source) {
    const auto is_template = [](const std::filesystem::path& file) {
        return file.extension() == ".tx";
    };
    return !layer.objects.empty() && (std::ranges::all_of(layer.objects, is_drawn_shape) ||
                                      std::ranges::any_of(source.files, is_template));
}

/// Empty if Tiled refuses the map.
Texture drawn_by_tiled(const importers::SourceMap& source) {
    const TempFolder folder;
    const std::string out = (folder.path() / "out.png").string();
    std::string command = "QT_QPA_PLATFORM=offscreen '" RANGELAB_TMXRASTERIZER "' --no-smoothing";
    for (const importers::SourceLayer& layer : source.layers) {
        if (is_left_out(layer, source)) {
            command += " --hide-layer '" + layer.name.substr(layer.name.rfind('/') + 1) + "'";
        }
    }
    command += " '" + source.file.string() + "' '" + out + "' 2>'" + out + ".log'";
    Texture picture;
    if (std::system(command.c_str()) == 0) {
        const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes{
            stbi_load(out.c_str(), &picture.width, &picture.height, nullptr, 4), stbi_image_free};
        picture.texels.resize(pixels_in(picture).area());
        std::memcpy(&picture.texels.front().red, bytes.get(), picture.texels.size() * sizeof(Rgba));
    }
    return picture;
}

/// The sprites of our picture, with the units left where they stand in the source.
struct OwnPicture {
    explicit OwnPicture(PaintedLevel& level) {
        level.scenario().occupancy.units.clear();
        level.import.figures.clear();
        for (const importers::SourceLayer& layer : level.source.layers) {
            for (const importers::SourceObject& object : layer.objects) {
                if (!is_drawn_shape(object) && is_left_out(layer, level.source)) {
                    level.import.figures[object.figure] = {};
                }
            }
        }
        level.artwork = render::artwork_of(level.source, level.import);
        const render::Backdrop& backdrop = level.artwork->backdrop();
        const render::WorldBox extent = backdrop.extent();
        const double zoom = backdrop.own_zoom();
        // The grid's 0,0 need not lie on a whole pixel, but the corners of tiles do.
        const importers::Scenery& scenery = *level.source.scenery;
        importers::Point whole{};
        for (const importers::SceneryLayer& layer : scenery.layers | std::views::reverse) {
            if (!layer.runs.empty()) {
                const auto centre = scenery.lattice.centre(layer.runs[0].first);
                const auto corner =
                    scenery.decals[static_cast<std::size_t>(layer.runs[0].decal)].corner;
                whole = {centre.x + corner.x, centre.y + corner.y};
            }
        }
        origin = {std::ceil(whole.x - extent.min.x * zoom) - whole.x,
                  std::ceil(whole.y - extent.min.y * zoom) - whole.y};
        picture = {static_cast<std::int32_t>(extent.width() * zoom) + 2,
                   static_cast<std::int32_t>(extent.height() * zoom) + 2};
        picture.texels.resize(pixels_in(picture).area());
        const Drawn drawn = level.drawn(level.camera(
            {static_cast<float>(picture.width), static_cast<float>(picture.height)}, origin));
        for (const render::Shape& shape : drawn.picture.list.shapes()) {
            if (const auto* sprite = std::get_if<render::Sprite>(&shape)) {
                paint_sprite(picture, *sprite, *drawn.picture.list.texture(*sprite),
                             pixels_in(picture));
            }
        }
    }

    Texture picture;
    render::WorldPoint origin; ///< Of the grid, in the picture.
};

/// Where Tiled draws the shapes and names of a layer that has tile objects too.
std::vector<CellRect> shapes_among_sprites(const importers::SourceMap& source,
                                           render::WorldPoint origin) {
    std::vector<CellRect> boxes;
    for (const importers::SourceLayer& layer : source.layers) {
        for (const importers::SourceObject& object : layer.objects) {
            if (!is_drawn_shape(object) || is_left_out(layer, source)) {
                continue;
            }
            const auto pixel = [&](importers::Point cells) {
                const importers::Point place = source.scenery->lattice.to_pixels(cells);
                return CellRect{
                    detail::cell_holding(Grid::square4, {place.x + origin.x, place.y + origin.y}),
                    1, 1};
            };
            CellRect box = pixel(object.at).grown(object.outline.empty() ? 32 : 0); // A pin.
            for (const importers::Point corner : object.outline) {
                box = box.united(pixel(corner).grown(4));
            }
            boxes.push_back(box);
        }
    }
    return boxes;
}

/// Qt rounds differently when it blends.
bool look_alike(Rgba one, Rgba other) {
    const auto near = [&](std::uint8_t Rgba::* channel) {
        return std::abs(one.*channel * one.alpha - other.*channel * other.alpha) <= 4 * 255;
    };
    return one == other || (near(&Rgba::red) && near(&Rgba::green) && near(&Rgba::blue) &&
                            std::abs(one.alpha - other.alpha) <= 4);
}

/// The shift at which most of some pixels of theirs are ours. Tiled chooses its own frame.
Cell alignment_of(const Texture& theirs, const Texture& ours) {
    std::vector<Cell> shown;
    CellRect content;
    for (const Cell pixel : pixels_in(theirs)) {
        if (pixel_in(theirs, pixel).alpha != 0) {
            shown.push_back(pixel);
            content = content.united({pixel, 1, 1});
        }
    }
    const Cell last = content.last();
    constexpr std::size_t samples = 300;
    std::size_t fewest = samples;
    Cell best;
    for (const Cell shift :
         CellRect::spanning({-content.origin.x, -content.origin.y},
                            {ours.width - 1 - last.x, ours.height - 1 - last.y})) {
        std::size_t misses = 0;
        for (std::size_t sample = 0; sample < samples && misses < fewest; ++sample) {
            const Cell pixel = shown.at((sample * 7919 + 13) * 104'729 % shown.size());
            misses += look_alike(pixel_in(theirs, pixel),
                                 pixel_in(ours, {pixel.x + shift.x, pixel.y + shift.y}))
                          ? 0U
                          : 1U;
        }
        best = misses < fewest ? shift : best;
        fewest = std::min(fewest, misses);
    }
    return best;
}

/// The share of the pixels of Tiled's picture in which ours differs; nothing if Tiled has none.
std::optional<double> difference_from_tiled(PaintedLevel level) {
    const Texture theirs = drawn_by_tiled(level.source);
    if (std::ranges::all_of(theirs.texels, [](Rgba texel) { return texel.alpha == 0; })) {
        return std::nullopt;
    }
    const OwnPicture ours{level};
    const std::vector<CellRect> shapes = shapes_among_sprites(level.source, ours.origin);
    const Cell shift = alignment_of(theirs, ours.picture);
    std::size_t differing = 0;
    for (const Cell pixel : pixels_in(theirs)) {
        const Cell own{pixel.x + shift.x, pixel.y + shift.y};
        if (!look_alike(pixel_in(theirs, pixel), pixel_in(ours.picture, own)) &&
            std::ranges::none_of(shapes, [&](CellRect box) { return box.contains(own); })) {
            ++differing;
        }
    }
    return static_cast<double>(differing) / static_cast<double>(theirs.texels.size());
}

double difference_from_tiled(const std::string& attributes, const std::string& layers) {
    const TempFolder folder;
    return difference_from_tiled(
               painted_level(folder, "a.tmx",
                             painted_tmx(R"(width="4" height="3" )" + attributes, layers)))
        .value_or(1);
}

std::string layer_of_twelve(const std::string& attributes, const std::string& ids) {
    return painted_layer(R"(width="4" height="3" )" + attributes, ids);
}

/// Twelve tiles from `first` on, with each of the flips from the third bit up among them.
std::string flipped_ids(std::uint32_t first, std::uint32_t kinds, std::uint32_t flips = 7) {
    std::string ids;
    for (std::uint32_t index = 0; index < 12; ++index) {
        ids += (index == 0 ? "" : ",") +
               std::to_string((first + index % kinds) | (index & flips) << 29U);
    }
    return ids;
}

/// tmxrasterizer 1.8 draws a repeating image layer once.
std::string without_repeats(std::string text) {
    for (std::size_t at = text.find("\"repeat"); at != std::string::npos;
         at = text.find("\"repeat", at)) {
        text[++at] = '_';
    }
    return text;
}

/// Whether every picture is there, in a layout that Tiled 1.8 knows.
bool is_comparable(const PaintedLevel& level) {
    return level.artwork && level.source.scenery_warnings.empty() &&
           std::ranges::all_of(level.source.scenery->pictures,
                               [](const auto& each) { return each != nullptr; }) &&
           contents_of(level.source.file).find("\"oblique\"") == std::string::npos;
}

} // namespace

TEST_CASE("as tmxrasterizer: flips, tall tiles, offsets, tints and render orders") {
    const std::string layers =
        layer_of_twelve(R"(name="Ground")", flipped_ids(1, 8)) +
        layer_of_twelve(R"(name="Hidden" visible="0")", flipped_ids(4, 1)) +
        R"(<group name="Above" offsetx="3" offsety="-2" tintcolor="#ff8040">)" +
        layer_of_twelve(R"(name="Tall" opacity="0.6")", flipped_ids(21, 8)) + "</group>" +
        layer_of_twelve(R"(name="Large" offsetx="8")", flipped_ids(33, 2));
    for (const std::string order : {"right-down", "left-up", "right-up"}) {
        INFO(order);
        CHECK(difference_from_tiled(
                  R"(orientation="orthogonal" tilewidth="8" tileheight="8" renderorder=")" + order +
                      '"',
                  layers) == 0);
    }
}

TEST_CASE("as tmxrasterizer: tile objects and image layers, upright and isometric") {
    const std::string layers =
        R"(<imagelayer name="Sky" offsetx="2" offsety="1"><image source="sheet.png" width="32" height="32"/></imagelayer>)" +
        layer_of_twelve(R"(name="Ground")", flipped_ids(33, 2)) +
        layer_of_twelve(R"(name="Storey" offsety="-4")", "0,21,22,0,0,23,24,0,0,0,0,25") +
        R"(<objectgroup name="Things" offsetx="1">
<object id="1" gid="2147483679" x="8" y="22" width="16" height="16"/>
<object id="2" gid="21" x="10" y="20" width="16" height="32"/>
<object id="3" gid="1073741855" x="20" y="8" width="16" height="16" rotation="90"/>
<object id="4" gid="31" x="16" y="24" width="16" height="16" visible="0"/></objectgroup>)";
    CHECK(difference_from_tiled(R"(orientation="orthogonal" tilewidth="12" tileheight="10")",
                                layers) == 0);
    CHECK(difference_from_tiled(R"(orientation="isometric" tilewidth="16" tileheight="8")",
                                layers) == 0);
    CHECK(difference_from_tiled(
              PaintedLevel{in_source("docs/pictures/watchtower/watchtower.tmx")}) == 0);
}

TEST_CASE("as tmxrasterizer: hexes of each kind") {
    for (const std::string stagger :
         {R"(staggeraxis="x" staggerindex="odd")", R"(staggeraxis="x" staggerindex="even")",
          R"(staggeraxis="y" staggerindex="odd")", R"(staggeraxis="y" staggerindex="even")"}) {
        INFO(stagger);
        CHECK(difference_from_tiled(
                  R"(orientation="hexagonal" tilewidth="14" tileheight="15" hexsidelength="6" )" +
                      stagger,
                  layer_of_twelve(R"(name="Ground")", flipped_ids(31, 4, 6))) == 0);
    }
}

TEST_CASE("as tmxrasterizer: each map of the corpus that has its images") {
    const std::optional<std::filesystem::path> root = corpus();
    if (!root) {
        return;
    }
    std::size_t compared = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{*root / "tiled"}) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() != ".tmx" && file.extension() != ".tmj" &&
            file.extension() != ".json") {
            continue;
        }
        std::optional<PaintedLevel> level;
        try {
            level.emplace(file, without_repeats(contents_of(file)));
        } catch (const Error&) {
            continue; // A tileset, or a layout that is refused.
        }
        const std::optional<double> difference =
            is_comparable(*level) ? difference_from_tiled(*level) : std::nullopt;
        if (difference) {
            INFO(file.string());
            // Hexes that are turned by 60 degrees are sampled a little differently.
            CHECK(*difference <= (is_hex(level->source.grid) ? 0.0002 : 0));
            ++compared;
        }
    }
    CHECK(compared >= 32);
}

#else
TEST_CASE("as tmxrasterizer") {
    MESSAGE("SKIPPED: tmxrasterizer, from the package \"tiled\", was not found");
}
#endif
} // namespace rangelab::test
