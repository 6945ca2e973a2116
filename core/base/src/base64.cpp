#include <rangelab/base/base64.hpp>

#include <rangelab/base/error.hpp>

#include <array>
#include <cstdint>

namespace rangelab::base {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// By byte; the size of the alphabet for one that is not in it.
constexpr std::array<std::uint8_t, 256> sextets = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(alphabet.size());
    for (std::size_t value = 0; value < alphabet.size(); ++value) {
        table[static_cast<unsigned char>(alphabet[value])] = static_cast<std::uint8_t>(value);
    }
    return table;
}();

} // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    std::uint32_t bits = 0;
    std::uint32_t held = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (held += 8; held >= 6; held -= 6) {
            text += alphabet[bits >> (held - 6) & 63U];
        }
    }
    if (held > 0) {
        text += alphabet[bits << (6 - held) & 63U];
    }
    text.resize((text.size() + 3) / 4 * 4, '=');
    return text;
}

std::string from_base64(std::string_view text) {
    std::string bytes;
    std::uint32_t bits = 0;
    std::uint32_t held = 0;
    for (const char letter : text) {
        const std::uint8_t sextet = sextets[static_cast<unsigned char>(letter)];
        if (sextet < alphabet.size()) {
            bits = bits << 6U | sextet;
            held += 6;
        } else if (std::string_view{"= \t\r\n"}.find(letter) == std::string_view::npos) {
            throw Error{"the base64 data has a character that does not belong in it"};
        }
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

} // namespace rangelab::base
