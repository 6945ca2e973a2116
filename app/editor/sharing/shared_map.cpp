#include "editor/sharing/shared_map.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/base/numbers.hpp>
#include <rangelab/base/text.hpp>
#include <rangelab/codec/compression.hpp>
#include <rangelab/io/json_reader.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/map_tables.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace rangelab::editor {
namespace {

constexpr std::string_view shared_name = "The shared map";

/// The size, a dot, and the compressed bytes in the base64 that links use.
std::string packed_for_link(std::string_view bytes) {
    std::string letters = base::to_base64(codec::deflated(bytes));
    std::ranges::replace(letters, '+', '-');
    std::ranges::replace(letters, '/', '_');
    std::erase(letters, '=');
    return fmt::format("{}.{}", bytes.size(), letters);
}

std::string unpacked_from_link(std::string_view text, std::string_view key) {
    const auto damaged = [] {
        return Error{fmt::format("{} is damaged or cut short. Ask for the whole link again, or "
                                 "for a copy of the page.",
                                 shared_name)};
    };
    const std::size_t start = text.find(key);
    const std::size_t dot = text.find('.', start);
    if (dot == std::string_view::npos) {
        throw damaged();
    }
    const auto size =
        base::parse_whole<std::uint64_t>(text.substr(0, dot).substr(start + key.size()));
    if (size > io::largest_file) {
        throw Error{fmt::format("{} is larger than the limit of {} MiB", shared_name,
                                io::largest_file >> 20U)};
    }
    std::string letters{text.substr(0, text.find('&', dot)).substr(dot + 1)};
    std::ranges::replace(letters, '-', '+');
    std::ranges::replace(letters, '_', '/');
    try {
        if (auto bytes =
                size ? codec::inflated(base::from_base64(letters), static_cast<std::size_t>(*size))
                     : std::nullopt) {
            return std::move(*bytes);
        }
    } catch (const Error&) {
        throw damaged();
    }
    throw damaged();
}

} // namespace

std::string shared_text(const SharedMap& shared) {
    return fmt::format("map={}&view={}", packed_for_link(io::write_map(io::whole(shared.map))),
                       packed_for_link(io::write_scenes({shared.view}).text));
}

SharedMap read_shared_text(std::string_view text) {
    SharedMap shared{io::read_map(unpacked_from_link(text, "map="), shared_name).map};
    shared.map.source.reset(); // A stranger's link is not to name the user's files.
    const std::string view = unpacked_from_link(text, "&view=");
    for (io::SavedScene& scene : io::read_scenes(io::JsonDocument{view, shared_name}.root())) {
        shared.view = std::move(scene);
    }
    return shared;
}

std::string page_carrying(std::string page, const SharedMap& shared) {
    constexpr std::string_view slot = R"(<script id="shared-map" type="text/plain">)";
    const std::size_t start = page.find(slot);
    const std::size_t end = page.find("</script>", start);
    if (end == std::string::npos) {
        throw Error{"rangelab.html is damaged: it has no place for a map"};
    }
    return page.replace(start + slot.size(), end - start - slot.size(), shared_text(shared));
}

} // namespace rangelab::editor
