#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace rangelab::detail {

/// The number that all of `text` spells; none if it is anything else or does not fit.
template <class Integer> std::optional<Integer> parse_whole(std::string_view text, int base = 10) {
    Integer value{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc{} && stop == text.data() + text.size() ? std::optional{value}
                                                                     : std::nullopt;
}

} // namespace rangelab::detail
