#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

/// Bytes inside text files. Failures are an `Error` with the cause alone.
namespace rangelab::importers {

/// `method` is "zlib", "gzip" or "zstd". Never makes more than `size` bytes, and fails unless the
/// data holds exactly that many.
std::string decompress(std::string_view bytes, std::string_view method, std::size_t size);

template <class Unsigned> Unsigned read_little_endian(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < sizeof(Unsigned); ++i) {
        value |= std::uint32_t{static_cast<unsigned char>(bytes[offset + i])} << (8 * i);
    }
    return static_cast<Unsigned>(value);
}

template <class Unsigned> void append_little_endian(std::string& bytes, Unsigned value) {
    for (std::size_t i = 0; i < sizeof(Unsigned); ++i) {
        bytes += static_cast<char>(std::uint32_t{value} >> (8 * i));
    }
}

} // namespace rangelab::importers
