#include <rangelab/board/detail/spelling.hpp>

#include <rangelab/base/numbers.hpp>
#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/unknown_name.hpp>

#include <numeric>
#include <optional>
#include <vector>

namespace rangelab::detail {
namespace {

constexpr std::size_t longest_quote = 60;

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t swap =
                diagonal + (base::lower_case(letter) == base::lower_case(b[i]) ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({swap, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

[[noreturn]] void throw_expected(const std::string& what, std::string_view found) {
    throw Error{"expected " + what + ", found " + in_quotes(found)};
}

} // namespace

std::string in_quotes(std::string_view text) {
    std::size_t shown = std::min(text.size(), longest_quote);
    // Never cut inside a UTF-8 sequence.
    while (shown > 0 && shown < text.size() &&
           (static_cast<unsigned char>(text[shown]) & 0xC0U) == 0x80U) {
        --shown;
    }
    return std::string{'"'}
        .append(text.substr(0, shown))
        .append(shown < text.size() ? "...\"" : "\"");
}

std::size_t position_among(std::span<const std::string_view> names, std::string_view text) {
    const auto found = std::ranges::find_if(names, [&](std::string_view name) {
        return base::lower_case(name) == base::lower_case(text);
    });
    if (found != names.end()) {
        return static_cast<std::size_t>(found - names.begin());
    }
    throw_expected(base::in_prose({names.begin(), names.end()}, "or"), text);
}

std::string_view nearest_name(std::span<const std::string_view> candidates, std::string_view text) {
    const auto nearest = std::ranges::min_element(candidates, {}, [&](std::string_view name) {
        return edit_distance(name.substr(0, longest_quote), text.substr(0, longest_quote));
    });
    return nearest == candidates.end() ? std::string_view{} : *nearest;
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         std::span<const std::string_view> known) {
    return std::string{"unknown "}.append(kind) + ' ' + in_quotes(name) +
           (known.empty() ? "; the map has none"
                          : "; the nearest is " + in_quotes(nearest_name(known, name)));
}

std::string spell(Cost cost) {
    return to_string(cost);
}

std::string spell(bool flag) {
    return flag ? "true" : "false";
}

std::string spell(Diagonal diagonal) {
    return diagonal.alternates() ? "alternate" : to_string(diagonal.factor());
}

std::string spell(LevelLimit limit) {
    return limit.is_limited() ? std::to_string(limit.levels) : "any";
}

std::string spell(Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const std::size_t channel : {color.red, color.green, color.blue}) {
        text += {digits[channel / 16], digits[channel % 16]};
    }
    return text;
}

template <> Cost parse<Cost>(std::string_view text) {
    return Cost::parse(text);
}

template <> bool parse<bool>(std::string_view text) {
    return position_among(std::to_array<std::string_view>({"true", "false"}), text) == 0;
}

template <> Diagonal parse<Diagonal>(std::string_view text) {
    if (text == "alternate") {
        return Diagonal::alternate();
    }
    if (text.starts_with('1') || text.starts_with('2')) {
        if (const Cost factor = Cost::parse(text);
            factor >= Cost::points(1) && factor <= Cost::points(2)) {
            return Diagonal::scaled(factor);
        }
    }
    throw_expected("a factor from 1 to 2 or \"alternate\"", text);
}

template <> LevelLimit parse<LevelLimit>(std::string_view text) {
    if (text == "any") {
        return {};
    }
    if (const auto levels = base::parse_whole<std::int32_t>(text); levels && *levels >= 0) {
        return {*levels};
    }
    throw_expected("a whole number of levels, 0 or more, or \"any\"", text);
}

template <> Color parse<Color>(std::string_view text) {
    if (text.size() == 7 && text.front() == '#') {
        if (const auto bits = base::parse_whole<std::uint32_t>(text.substr(1), 16)) {
            return {static_cast<std::uint8_t>(*bits >> 16U), static_cast<std::uint8_t>(*bits >> 8U),
                    static_cast<std::uint8_t>(*bits)};
        }
    }
    throw_expected("a colour such as \"#a3c585\"", text);
}

template <> Cell parse<Cell>(std::string_view text) {
    if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
        const auto x = base::parse_whole<std::int32_t>(base::trimmed(text.substr(0, comma)));
        const auto y = base::parse_whole<std::int32_t>(base::trimmed(text.substr(comma + 1)));
        if (x && y) {
            return {*x, *y};
        }
    }
    throw_expected("a cell such as 3,-4", text);
}

} // namespace rangelab::detail
