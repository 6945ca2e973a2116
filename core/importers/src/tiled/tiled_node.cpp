#include "tiled/tiled_node.hpp"

#include "support/source_builder.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <cmath>

namespace rangelab::importers {

bool TiledNode::flag(const char* name, bool otherwise) const {
    const std::optional<std::string> value = attribute(name);
    return value ? !is_one_of(base::lower_case(base::trimmed(*value)), {"0", "false", ""})
                 : otherwise;
}

double TiledNode::number(const char* name, double otherwise) const {
    const std::optional<std::string> value = attribute(name);
    const std::optional<double> parsed = value ? to_number(*value) : otherwise;
    if (!parsed || !std::isfinite(*parsed)) {
        fail(fmt::format("{} should be a number, not {}", name, detail::in_quotes(text(name))));
    }
    return *parsed;
}

std::int64_t TiledNode::integer(const char* name, std::int64_t least, std::int64_t most,
                                std::optional<std::int64_t> otherwise) const {
    const std::optional<std::string> value = attribute(name);
    if (!value) {
        if (!otherwise) {
            fail(fmt::format("{} is missing", name));
        }
        return *otherwise;
    }
    const std::optional<double> parsed = to_number(*value);
    if (!parsed || *parsed != std::floor(*parsed) || *parsed < static_cast<double>(least) ||
        *parsed > static_cast<double>(most)) {
        fail(fmt::format("{} should be a whole number from {} to {}, not {}", name, least, most,
                         detail::in_quotes(*value)));
    }
    return static_cast<std::int64_t>(*parsed);
}

TiledNode::Pointer parse_tiled(std::string text, const std::filesystem::path& file) {
    // What it holds decides. Only for a file that is neither does its name say which was meant.
    const std::string_view content = base::trimmed(base::without_byte_order_mark(text));
    if (content.starts_with('{') ||
        (!content.starts_with('<') &&
         is_one_of(extension_of(file), {".tmj", ".tsj", ".tj", ".json"}))) {
        return parse_tiled_json(std::move(text), os::to_utf8(file));
    }
    return parse_tiled_xml(std::move(text), os::to_utf8(file));
}

} // namespace rangelab::importers
