#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::render {
class Artwork;
}

namespace rangelab::editor {

/// What a tab's source looked like when it was last read. It is no part of the map, or of undo.
struct TabArtwork : Tab::State {
    std::shared_ptr<const render::Artwork> artwork;
    bool is_shown = true;
};

/// The current tab's; null in the plain view, or if it has none that suits its map.
std::shared_ptr<const render::Artwork> shown_artwork(const Editor& editor);

/// Adds the switch between artwork and the plain view.
void add_artwork_action(Editor& editor);

} // namespace rangelab::editor
