#include "support/thumbnails.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <memory>

namespace rangelab::importers {
namespace {

constexpr std::int64_t most_image_pixels = std::int64_t{4} * 8192 * 8192; // Over all images.
constexpr std::int64_t most_pixels_an_image = std::int64_t{8192} * 8192;

struct DecodedImage {
    int width = 0;
    int height = 0;
    std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba{nullptr, stbi_image_free};
};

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
std::array<std::uint8_t, 4> tile_pixel(const DecodedImage& image, const TileImage& tile,
                                       std::int64_t x, std::int64_t y) {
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

void cut_thumbnail(const DecodedImage& image, TileKind& kind) {
    const TileImage& tile = *kind.image;
    if (tile.left >= image.width || tile.top >= image.height) {
        return;
    }
    const std::int64_t width = tile.width > 0 ? tile.width : image.width;
    const std::int64_t height = tile.height > 0 ? tile.height : image.height;
    const std::int64_t side = std::max(width, height);
    std::array<std::int64_t, 4> sums{}; // Colours weighted by alpha, then alpha.
    for (const Cell at : CellRect{{0, 0}, thumbnail_side, thumbnail_side}) {
        const std::int64_t x = (2 * at.x + 1) * side / (2 * thumbnail_side) - (side - width) / 2;
        const std::int64_t y = (2 * at.y + 1) * side / (2 * thumbnail_side) - (side - height) / 2;
        const bool within = x >= 0 && x < width && y >= 0 && y < height;
        const auto pixel = within ? tile_pixel(image, tile, tile.left + x, tile.top + y)
                                  : std::array<std::uint8_t, 4>{};
        kind.thumbnail.insert(kind.thumbnail.end(), pixel.begin(), pixel.end());
        for (std::size_t channel = 0; channel < 3; ++channel) {
            sums[channel] += std::int64_t{pixel[channel]} * pixel[3];
        }
        sums[3] += pixel[3];
    }
    if (sums[3] > 0 && !kind.color) {
        const auto mean = [&](std::size_t channel) {
            return static_cast<std::uint8_t>(sums[channel] / sums[3]);
        };
        kind.color = Color{mean(0), mean(1), mean(2)};
    }
}

} // namespace

void load_thumbnails(SourceBuilder& builder) {
    std::map<std::filesystem::path, std::vector<TileKind*>> kinds_by_image;
    for (TileKind& kind : builder.source().kinds) {
        if (kind.image) {
            kinds_by_image[kind.image->file].push_back(&kind);
        }
    }
    std::vector<std::string> unusable;
    std::int64_t pixels_left = most_image_pixels;
    for (const auto& [file, kinds] : kinds_by_image) {
        base::throw_if_cancelled(builder.options().cancel);
        DecodedImage image;
        try {
            image = decode_image(builder.read_image(file).value_or(""), pixels_left);
        } catch (const Error&) {
            image = {};
        }
        if (!image.rgba) {
            unusable.push_back(os::to_utf8(file.filename()));
            continue;
        }
        for (TileKind* kind : kinds) {
            cut_thumbnail(image, *kind);
        }
    }
    if (!unusable.empty()) {
        builder.warn(
            fmt::format("no tile colours from missing or unreadable images: {}", listed(unusable)));
    }
}

bool is_invisible(const TileKind& kind) {
    return !kind.thumbnail.empty() && !kind.color;
}

} // namespace rangelab::importers
