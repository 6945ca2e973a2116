#include <rangelab/codec/png.hpp>

#include <rangelab/codec/compression.hpp>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

/// Takes the place of stb's own compressor, whose files are far larger. stb frees the result.
unsigned char* deflate_for_stb(const unsigned char* bytes, int size, int* packed_size,
                               int /*effort*/) {
    const std::string packed = rangelab::codec::deflated(
        {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)});
    auto* const copy = static_cast<unsigned char*>(std::malloc(packed.size()));
    if (copy != nullptr) {
        std::ranges::copy(packed, reinterpret_cast<char*>(copy));
    }
    *packed_size = static_cast<int>(packed.size());
    return copy;
}

} // namespace

#define STBIW_ZLIB_COMPRESS deflate_for_stb
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace rangelab::codec {

std::string write_png(std::span<const std::byte> pixels, std::int32_t width, std::int32_t height) {
    const auto channels = static_cast<int>(std::ssize(pixels) / width / height);
    const auto append = [](void* file, void* bytes, int size) {
        static_cast<std::string*>(file)->append(static_cast<const char*>(bytes),
                                                static_cast<std::size_t>(size));
    };
    std::string file;
    if (stbi_write_png_to_func(append, &file, width, height, channels, pixels.data(), 0) == 0) {
        throw std::bad_alloc{};
    }
    return file;
}

} // namespace rangelab::codec
