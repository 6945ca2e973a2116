#include "editor/importing/shown_artwork.hpp"

#include "editor/session/icons.hpp"
#include "render/artwork/artwork.hpp"

namespace rangelab::editor {
namespace {

bool has_artwork(Tab& tab) {
    const std::shared_ptr<const render::Artwork>& artwork = tab.state<TabArtwork>().artwork;
    return artwork && tab.authored().map().source &&
           artwork->suits(tab.document().scenario().board.grid);
}

} // namespace

std::shared_ptr<const render::Artwork> shown_artwork(const Editor& editor) {
    const auto& own = editor.tab().state<TabArtwork>();
    return own.is_shown && has_artwork(editor.tab()) ? own.artwork : nullptr;
}

void add_artwork_action(Editor& editor) {
    editor.actions().add(
        {.id = "view.artwork",
         .label = "Artwork",
         .menu = "View",
         .order = 205,
         .icon = icon::camera,
         .shortcuts = {shortcut("A")},
         .help = "Show an imported level in its game's own tiles, or in plain colours from above.",
         .run = [&editor] { editor.tab().state<TabArtwork>().is_shown ^= true; },
         .enabled = [&editor] { return has_artwork(editor.tab()); },
         .checked = [&editor] { return shown_artwork(editor) != nullptr; }});
}

} // namespace rangelab::editor
