#include <rangelab/base/numbers.hpp>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace rangelab::base {
namespace {

/// Removes the first character of `text` if it is one of `choices`.
bool take_one_of(std::string_view& text, std::string_view choices) {
    const bool found = !text.empty() && choices.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

} // namespace

// libc++ 19 has no `from_chars` for doubles, and `strtod` takes its decimal point from the locale.
// So `strtod` is given the number without a point: 1.25e3 as 125e1.
std::optional<double> parse_decimal(std::string_view text) {
    const bool negative = take_one_of(text, "-");
    std::string digits{take_digits(text)};
    const std::string_view fraction = take_one_of(text, ".") ? take_digits(text) : "";
    digits += fraction;
    std::int64_t exponent = 0;
    if (take_one_of(text, "eE")) {
        const bool shrinks = text.starts_with('-');
        take_one_of(text, "+-");
        const std::string_view written = take_digits(text);
        if (written.empty()) {
            return std::nullopt;
        }
        exponent = parse_whole<std::int32_t>(written).value_or(INT32_MAX);
        exponent = shrinks ? -exponent : exponent;
    }
    if (digits.empty() || !text.empty()) {
        return std::nullopt;
    }
    digits += 'e' + std::to_string(exponent - std::ssize(fraction));
    const double size = std::strtod(digits.c_str(), nullptr);
    return std::isfinite(size) ? std::optional{negative ? -size : size} : std::nullopt;
}

} // namespace rangelab::base
