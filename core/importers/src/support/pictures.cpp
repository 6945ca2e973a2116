#include "support/pictures.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <span>

namespace rangelab::importers {
namespace {

constexpr std::int64_t most_image_pixels = std::int64_t{4} * 8192 * 8192; // Over all images.
constexpr std::int64_t most_pixels_an_image = std::int64_t{8192} * 8192;
constexpr std::int64_t most_picture_pixels = std::int64_t{8192} * 4096; // Of all that is kept.

struct DecodedImage {
    int width = 0;
    int height = 0;
    std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba{nullptr, stbi_image_free};
};

/// Empty if the file cannot be read.
std::string image_bytes(SourceBuilder& builder, const std::filesystem::path& file) {
    try {
        return builder.read_image(file).value_or("");
    } catch (const Error&) {
        return "";
    }
}

DecodedImage decode_image(const std::string& bytes, std::int64_t& pixels_left) {
    DecodedImage image;
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int channels = 0;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, &channels) != 0) {
        const std::int64_t pixels = std::int64_t{image.width} * image.height;
        if (pixels > 0 && pixels <= std::min(pixels_left, most_pixels_an_image)) {
            pixels_left -= pixels;
            image.rgba.reset(
                stbi_load_from_memory(data, size, &image.width, &image.height, &channels, 4));
        }
    }
    return image;
}

/// Transparent outside the image.
Pixel tile_pixel(const DecodedImage& image, const TileImage& tile, std::int64_t x, std::int64_t y) {
    if (x < 0 || y < 0 || x >= image.width || y >= image.height) {
        return {};
    }
    const stbi_uc* pixel = image.rgba.get() + (y * image.width + x) * 4;
    if (tile.transparent == Color{pixel[0], pixel[1], pixel[2]}) {
        return {};
    }
    const auto tinted = [](int value, int tint) {
        return static_cast<std::uint8_t>(value * tint / 255);
    };
    return {tinted(pixel[0], tile.tint.red), tinted(pixel[1], tile.tint.green),
            tinted(pixel[2], tile.tint.blue), pixel[3]};
}

/// `pixel_at` takes a place within a picture of this size.
template <class PixelAt>
std::vector<Pixel> sample_square(std::int64_t width, std::int64_t height, PixelAt pixel_at) {
    const std::int64_t side = std::max(width, height);
    std::vector<Pixel> square;
    for (const Cell at : CellRect{{0, 0}, thumbnail_side, thumbnail_side}) {
        const std::int64_t x = (2 * at.x + 1) * side / (2 * thumbnail_side) - (side - width) / 2;
        const std::int64_t y = (2 * at.y + 1) * side / (2 * thumbnail_side) - (side - height) / 2;
        square.push_back(x >= 0 && x < width && y >= 0 && y < height ? pixel_at(x, y) : Pixel{});
    }
    return square;
}

std::optional<Color> mean_color(std::span<const Pixel> pixels) {
    std::array<std::int64_t, 4> sums{}; // Colours weighted by alpha, then alpha.
    for (const Pixel& pixel : pixels) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            sums[channel] += std::int64_t{pixel[channel]} * pixel[3];
        }
        sums[3] += pixel[3];
    }
    const auto mean = [&](std::size_t channel) {
        return static_cast<std::uint8_t>(sums[channel] / sums[3]);
    };
    return sums[3] > 0 ? std::optional{Color{mean(0), mean(1), mean(2)}} : std::nullopt;
}

/// A part of an image that is wanted, and what it turns out to be.
struct Cutting {
    const TileImage* tile = nullptr;
    std::shared_ptr<const TilePicture> picture{};
    std::optional<Color> color{};
};

/// False if there is no room for the picture.
bool cut_out(const DecodedImage& image, Cutting& cutting, std::int64_t& pixels_left) {
    const TileImage& tile = *cutting.tile;
    const std::int64_t width = tile.width > 0 ? tile.width : image.width;
    const std::int64_t height = tile.height > 0 ? tile.height : image.height;
    if (tile.left >= image.width || tile.top >= image.height) {
        return true;
    }
    const auto pixel_at = [&](std::int64_t x, std::int64_t y) {
        return tile_pixel(image, tile, tile.left + x, tile.top + y);
    };
    cutting.color = mean_color(sample_square(width, height, pixel_at));
    if (width > pixels_left / height) {
        return false;
    }
    pixels_left -= width * height;
    TilePicture picture{static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
    picture.pixels.reserve(static_cast<std::size_t>(width * height));
    for (const Cell at : CellRect{{}, picture.width, picture.height}) {
        picture.pixels.push_back(pixel_at(at.x, at.y));
    }
    cutting.picture = std::make_shared<const TilePicture>(std::move(picture));
    return true;
}

/// The flat colours that go beside our own export say less than the plain view does.
bool is_exported_sheet(const std::optional<TileImage>& image) {
    return !image || extension_of(image->file.stem()).starts_with(".tiles");
}

using Cuttings = std::map<std::filesystem::path, std::map<ImageKey, Cutting>>;

void cut_out_all(Cuttings& cuttings, SourceBuilder& builder) {
    std::vector<std::string> unusable;
    std::int64_t decodable = most_image_pixels;
    std::int64_t keepable = most_picture_pixels;
    for (auto& [file, parts] : cuttings) {
        base::throw_if_cancelled(builder.options().cancel);
        const DecodedImage image = decode_image(image_bytes(builder, file), decodable);
        if (!image.rgba) {
            unusable.push_back(os::to_utf8(file.filename()));
            continue;
        }
        for (auto& [key, cutting] : parts) {
            if (!cut_out(image, cutting, keepable)) {
                builder.warn_of_scenery(fmt::format(
                    "plain colours stand in for the pictures past the first {} million pixels",
                    most_picture_pixels / 1'000'000));
            }
        }
    }
    if (!unusable.empty()) {
        builder.warn_of_scenery(fmt::format(
            "plain colours stand in for missing or unreadable images: {}", listed(unusable)));
    }
}

} // namespace

std::vector<Pixel> thumbnail_of(const TilePicture& picture) {
    return sample_square(picture.width, picture.height, [&](std::int64_t x, std::int64_t y) {
        return picture.pixels[static_cast<std::size_t>(y * picture.width + x)];
    });
}

Point measure_image(SourceBuilder& builder, const std::filesystem::path& file) {
    const std::string bytes = image_bytes(builder, file);
    int width = 0;
    int height = 0;
    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                          static_cast<int>(bytes.size()), &width, &height, nullptr);
    return {static_cast<double>(width), static_cast<double>(height)};
}

void load_pictures(SourceBuilder& builder) {
    Cuttings cuttings;
    const auto cutting_of = [&](const TileImage& tile) -> Cutting& {
        return cuttings[tile.file].try_emplace(key_of(tile), Cutting{&tile}).first->second;
    };
    std::vector<TileKind>& kinds = builder.source().kinds;
    for (const TileKind& kind : kinds) {
        if (kind.image) {
            cutting_of(*kind.image);
        }
    }
    std::optional<SceneryDraft>& draft = builder.scenery();
    if (draft && builder.source().carried &&
        std::ranges::all_of(draft->images, is_exported_sheet)) {
        draft.reset();
    }
    for (const std::optional<TileImage>& image :
         draft ? std::span{draft->images} : std::span<std::optional<TileImage>>{}) {
        if (image) {
            cutting_of(*image);
        }
    }
    cut_out_all(cuttings, builder);

    for (TileKind& kind : kinds) {
        if (kind.image) {
            const Cutting& cutting = cutting_of(*kind.image);
            kind.picture = cutting.picture;
            kind.color = kind.color ? kind.color : cutting.color;
        }
    }
    if (draft) {
        for (const std::optional<TileImage>& image : draft->images) {
            draft->scenery.pictures.push_back(image ? cutting_of(*image).picture : nullptr);
        }
        builder.source().scenery = std::make_shared<const Scenery>(std::move(draft->scenery));
    }
}

bool is_invisible(const TileKind& kind) {
    return kind.picture && !kind.color;
}

} // namespace rangelab::importers
