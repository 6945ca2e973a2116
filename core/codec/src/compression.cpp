#include <rangelab/codec/compression.hpp>

#define ZLIB_CONST
#include <zlib.h>

#include <new>

namespace rangelab::codec {

std::string deflated(std::string_view bytes) {
    // On a board's rows, zlib's default of 6 takes four times as long to save a tenth.
    constexpr int effort = 4;
    const auto count = static_cast<uLong>(bytes.size());
    uLongf size = compressBound(count);
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), count, effort) != Z_OK) {
        throw std::bad_alloc{}; // With room for the bound, nothing else can go wrong.
    }
    packed.resize(size);
    return packed;
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t size) {
    constexpr int zlib_or_gzip_header = MAX_WBITS + 32;
    std::string out(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool whole = inflateInit2(&stream, zlib_or_gzip_header) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole ? std::optional{std::move(out)} : std::nullopt;
}

} // namespace rangelab::codec
