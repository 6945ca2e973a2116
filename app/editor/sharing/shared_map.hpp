#pragma once

#include <rangelab/io/map.hpp>

#include <string>
#include <string_view>

namespace rangelab::editor {

/// A map and the way to look at it, as a link or a copy of the page carries them.
struct SharedMap {
    io::Map map{};
    io::SavedScene view{}; ///< It has the name of the map's scene that was open, if one was.

    friend bool operator==(const SharedMap&, const SharedMap&) = default;
};

/// "map=...&view=...", which is safe in a link's fragment and in HTML.
std::string shared_text(const SharedMap& shared);
/// Throws `Error` if the text is damaged, or the map is past a limit.
SharedMap read_shared_text(std::string_view text);

/// The editor's page, with this map in place of any that it held. Throws `Error` for another page.
std::string page_carrying(std::string page, const SharedMap& shared);

} // namespace rangelab::editor
