#include "render/export/gif.hpp"

#include <cgif.h>

#include <utility>

namespace rangelab::render {
namespace {

std::uint32_t packed_color(Color color) {
    return static_cast<std::uint32_t>(color.red << 16 | color.green << 8 | color.blue);
}

int color_distance(Color a, Color b) {
    const auto square = [](int difference) { return difference * difference; };
    return 3 * square(a.red - b.red) + 4 * square(a.green - b.green) + 2 * square(a.blue - b.blue);
}

/// Pictures are flat colours and the blends along their rims. Picking each time the colour that is
/// worst served, by its pixels and its distance, keeps the flat ones exact and spreads the rest.
std::vector<Color> choose_palette(std::span<const Bitmap> samples) {
    struct Candidate {
        Color color;
        std::int64_t pixels = 0;
        int distance = 1 << 20;
    };
    std::vector<Candidate> candidates;
    std::unordered_map<std::uint32_t, std::size_t> positions;
    for (const Bitmap& sample : samples) {
        for (const Color color : sample.pixels) {
            const auto [entry, added] =
                positions.try_emplace(packed_color(color), candidates.size());
            if (added) {
                candidates.push_back({color});
            }
            ++candidates[entry->second].pixels;
        }
    }
    constexpr std::size_t most_colors = 255; // One index is left to mean "unchanged".
    std::vector<Color> palette;
    while (palette.size() < std::min(most_colors, candidates.size())) {
        const Color next = std::ranges::max(candidates, {}, [](const Candidate& candidate) {
                               return candidate.pixels * candidate.distance;
                           }).color;
        palette.push_back(next);
        for (Candidate& candidate : candidates) {
            candidate.distance =
                std::min(candidate.distance, color_distance(candidate.color, next));
        }
    }
    return palette;
}

void require_encoded(bool succeeded) {
    if (!succeeded) {
        throw Error{"cannot encode the animation"};
    }
}

} // namespace

GifWriter::GifWriter(std::span<const Bitmap> samples) : palette_{choose_palette(samples)} {
    CGIF_Config config{};
    config.pGlobalPalette = &palette_.data()->red;
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(samples.front().size.width);
    config.height = static_cast<std::uint16_t>(samples.front().size.height);
    config.pContext = &bytes_;
    config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t size) {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
        return 0;
    };
    gif_ = cgif_newgif(&config);
    require_encoded(gif_ != nullptr);
}

GifWriter::~GifWriter() {
    if (gif_) {
        cgif_close(gif_);
    }
}

std::uint8_t GifWriter::index_of(Color color) {
    const auto [entry, added] = nearest_.try_emplace(packed_color(color));
    if (added) {
        const auto nearest = std::ranges::min_element(
            palette_, {}, [&](Color other) { return color_distance(color, other); });
        entry->second = static_cast<std::uint8_t>(nearest - palette_.begin());
    }
    return entry->second;
}

void GifWriter::add_frame(const Bitmap& frame, std::chrono::milliseconds delay) {
    std::vector<std::uint8_t> indices(frame.pixels.size());
    for (std::size_t pixel = 0; pixel < indices.size(); ++pixel) {
        const bool repeats = pixel > 0 && frame.pixels[pixel] == frame.pixels[pixel - 1];
        indices[pixel] = repeats ? indices[pixel - 1] : index_of(frame.pixels[pixel]);
    }
    CGIF_FrameConfig config{};
    config.pImageData = indices.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = static_cast<std::uint16_t>(delay.count() / 10);
    require_encoded(cgif_addframe(gif_, &config) == CGIF_OK);
}

std::string GifWriter::finish() {
    require_encoded(cgif_close(std::exchange(gif_, nullptr)) == CGIF_OK);
    return std::move(bytes_);
}

} // namespace rangelab::render
