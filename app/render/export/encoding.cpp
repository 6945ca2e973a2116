#include "render/export/encoding.hpp"

#include <utf8.h>
#include <zlib.h>
extern "C" {
#include <b64/cencode.h>
}

#include <algorithm>
#include <new>

namespace rangelab::render {

std::string to_base64(std::string_view bytes) {
    std::string text(bytes.size() * 2 + 8, '\0');
    base64_encodestate state{};
    base64_init_encodestate(&state);
    auto size =
        base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), text.data(), &state);
    size += base64_encode_blockend(text.data() + size, &state);
    text.resize(static_cast<std::size_t>(size));
    std::erase(text, '\n');
    return text;
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
                  Z_BEST_COMPRESSION) != Z_OK) {
        throw std::bad_alloc{}; // With room for the bound, nothing else can go wrong.
    }
    packed.resize(size);
    return packed;
}

std::string fit_for_xml(std::string_view text) {
    std::u32string letters = utf8::utf8to32(utf8::replace_invalid(text));
    std::ranges::replace_if(
        letters,
        [](char32_t letter) {
            return (letter < U' ' && letter != U'\t' && letter != U'\n') || letter == 0xFFFE ||
                   letter == 0xFFFF;
        },
        U'\uFFFD');
    return utf8::utf32to8(letters);
}

} // namespace rangelab::render
