#pragma once

#include "render/export/raster.hpp"

#include <chrono>
#include <unordered_map>

struct st_gif;

namespace rangelab::render {

/// Builds a looping GIF a frame at a time. Each frame stores only what differs from the one before.
class GifWriter {
public:
    /// Takes the size of the samples, which must all have the same, and their commonest colours.
    explicit GifWriter(std::span<const Bitmap> samples);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    void add_frame(const Bitmap& frame, std::chrono::milliseconds delay);
    /// The file's bytes. Call it once, after at least one frame.
    std::string finish();

private:
    std::uint8_t index_of(Color color);

    std::vector<Color> palette_;
    std::unordered_map<std::uint32_t, std::uint8_t> nearest_;
    std::string bytes_;
    st_gif* gif_ = nullptr;
};

} // namespace rangelab::render
