#include "cli/command.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

namespace rangelab::cli {

Options joined(std::initializer_list<Options> groups) {
    Options all;
    for (const Options& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

std::pair<std::string_view, std::string_view> ends_of(std::string_view span) {
    const std::size_t dots = span.find("..");
    if (dots == std::string_view::npos) {
        throw Error{"expected two values with .. between them, found " + detail::in_quotes(span)};
    }
    return {span.substr(0, dots), span.substr(dots + 2)};
}

CellRect parse_corners(std::string_view typed) {
    const auto [first, last] = ends_of(typed);
    return CellRect::spanning(detail::parse<Cell>(first), detail::parse<Cell>(last));
}

void Arguments::set(const Option& option, std::vector<std::string> values) {
    values_[option.name] = std::move(values);
}

std::span<const std::string> Arguments::all(const Option& option) const {
    const auto found = values_.find(option.name);
    return found == values_.end() ? std::span<const std::string>{} : found->second;
}

std::optional<std::string> Arguments::text(const Option& option) const {
    return has(option) ? std::optional{all(option).back()} : std::nullopt;
}

std::optional<std::filesystem::path> Arguments::path(const Option& option) const {
    return parsed(option, os::path_from_utf8);
}

std::optional<std::int32_t> Arguments::integer(const Option& option, std::int32_t least,
                                               std::int32_t most) const {
    return parsed(option, [&](std::string_view typed) {
        const auto number = base::parse_whole<std::int32_t>(typed);
        if (!number || *number < least || *number > most) {
            throw Error{fmt::format("expected a whole number from {} to {}, found {}", least, most,
                                    detail::in_quotes(typed))};
        }
        return *number;
    });
}

void Arguments::fail(const Option& option, std::string_view cause) {
    const std::string_view long_name = option.name.substr(option.name.rfind(',') + 1);
    throw Error{fmt::format("{}: {}", long_name, cause)};
}

} // namespace rangelab::cli
