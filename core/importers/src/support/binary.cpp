#include "support/binary.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}
#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

bool belongs_in_base64(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '/' && c <= '9') ||
           std::string_view{"+= \t\r\n"}.find(c) != std::string_view::npos;
}

bool inflate_exactly(std::string_view bytes, std::string& out) {
    constexpr int zlib_or_gzip_header = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool whole = inflateInit2(&stream, zlib_or_gzip_header) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

} // namespace

std::string from_base64(std::string_view text) {
    // libb64 would skip such a character, and every cell after it would be misread.
    if (!std::ranges::all_of(text, belongs_in_base64)) {
        throw Error{"the base64 data has a character that does not belong in it"};
    }
    std::string bytes(text.size() / 4 * 3 + 4, '\0');
    base64_decodestate state{};
    base64_init_decodestate(&state);
    bytes.resize(static_cast<std::size_t>(
        base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
    return bytes;
}

std::string to_base64(std::string_view bytes) {
    std::string text(bytes.size() * 3 / 2 + 8, '\0');
    base64_encodestate state{};
    base64_init_encodestate(&state);
    auto size = static_cast<std::size_t>(
        base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state));
    size += static_cast<std::size_t>(base64_encode_blockend(text.data() + size, &state));
    text.resize(size);
    std::erase(text, '\n');
    return text;
}

std::string decompress(std::string_view bytes, std::string_view method, std::size_t size) {
    if (method != "zlib" && method != "gzip" && method != "zstd") {
        throw Error{
            fmt::format("the compression {} is not zlib, gzip or zstd", detail::in_quotes(method))};
    }
    std::string out(size, '\0');
    if (method == "zstd" ? ZSTD_decompress(out.data(), size, bytes.data(), bytes.size()) != size
                         : !inflate_exactly(bytes, out)) {
        throw Error{fmt::format("the {} data is damaged, or is not the {} bytes that the layer's "
                                "size calls for",
                                method, size)};
    }
    return out;
}

} // namespace rangelab::importers
