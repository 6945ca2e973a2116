#include "support/binary.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/codec/compression.hpp>

#include <fmt/core.h>
#include <zstd.h>

namespace rangelab::importers {
namespace {

std::optional<std::string> from_zstd(std::string_view bytes, std::size_t size) {
    std::string out(size, '\0');
    const bool whole = ZSTD_decompress(out.data(), size, bytes.data(), bytes.size()) == size;
    return whole ? std::optional{std::move(out)} : std::nullopt;
}

} // namespace

std::string decompress(std::string_view bytes, std::string_view method, std::size_t size) {
    if (method != "zlib" && method != "gzip" && method != "zstd") {
        throw Error{
            fmt::format("the compression {} is not zlib, gzip or zstd", detail::in_quotes(method))};
    }
    std::optional<std::string> out =
        method == "zstd" ? from_zstd(bytes, size) : codec::inflated(bytes, size);
    if (!out) {
        throw Error{fmt::format("the {} data is damaged, or is not the {} bytes that the layer's "
                                "size calls for",
                                method, size)};
    }
    return std::move(*out);
}

} // namespace rangelab::importers
