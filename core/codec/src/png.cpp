#include <rangelab/codec/png.hpp>

#include <spng.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace rangelab::codec {
namespace {

void require_png_status(int status) {
    if (status != SPNG_OK && status != SPNG_EOI) {
        throw std::runtime_error{std::string{"cannot encode a PNG: "} + spng_strerror(status)};
    }
}

} // namespace

base::Task<std::string> writing_png(std::span<const std::byte> pixels, std::int32_t width,
                                    std::int32_t height) {
    const auto rows = static_cast<std::size_t>(height);
    const std::size_t row_size = pixels.size() / rows;
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> encoder{
        spng_ctx_new(SPNG_CTX_ENCODER), &spng_ctx_free};
    spng_ihdr header{};
    header.width = static_cast<std::uint32_t>(width);
    header.height = static_cast<std::uint32_t>(height);
    header.bit_depth = 8;
    header.color_type =
        row_size / header.width == 4 ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR;
    require_png_status(spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1));
    require_png_status(spng_set_ihdr(encoder.get(), &header));
    require_png_status(spng_encode_image(encoder.get(), nullptr, 0, SPNG_FMT_PNG,
                                         SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
    for (std::size_t row = 0; row < rows; ++row) {
        co_yield base::share(row, rows);
        require_png_status(spng_encode_row(encoder.get(), &pixels[row * row_size], row_size));
    }
    std::size_t size = 0;
    int status = SPNG_OK;
    const std::unique_ptr<char, decltype(&std::free)> file{
        static_cast<char*>(spng_get_png_buffer(encoder.get(), &size, &status)), &std::free};
    require_png_status(status);
    co_return std::string(file.get(), size);
}

std::string write_png(std::span<const std::byte> pixels, std::int32_t width, std::int32_t height) {
    return writing_png(pixels, width, height).run();
}

} // namespace rangelab::codec
