#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string_view>

/// Each reads all of its text, in any locale, and allows neither spaces nor a leading plus.
namespace rangelab::base {

/// None if the text is not a whole number, or if that does not fit.
template <class Integer> std::optional<Integer> parse_whole(std::string_view text, int radix = 10) {
    Integer value{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value, radix);
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

/// The double nearest to "2", "-.5" or "1.25e3". None for anything else, "inf" and "nan" included,
/// or for a number too large; one too small gives 0.
std::optional<double> parse_decimal(std::string_view text);

} // namespace rangelab::base
