#include "editor/sharing/sharing.hpp"

#include "editor/session/editor.hpp"
#include "editor/session/icons.hpp"
#include "editor/tuning/why.hpp"
#include "render/saved_scenes.hpp"

#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

/// The cells to show, once the canvas has a size.
struct SharedFrame : Tab::State {
    std::optional<CellRect> cells;
};

} // namespace

Sharing::Sharing(Editor& editor, SceneViewer& scenes) : Feature{editor}, scenes_{scenes} {
    if (!editor.host().page_address.empty()) {
        editor.actions().add({.id = "share.link",
                              .label = "Copy a link",
                              .menu = "File/Share",
                              .order = 330,
                              .icon = icon::link,
                              .help = "A link to this page that carries a small map and the view.",
                              .run = [this] { copy_link(); }});
    }
    if (editor.host().read_page) {
        editor.actions().add(
            {.id = "share.page",
             .label = "Editable copy of the page...",
             .menu = "File/Share",
             .order = 331,
             .icon = icon::download,
             .help = "The whole editor with this map inside, as one file for any browser.",
             .run = [this] { export_page(); }});
    }
}

SharedMap Sharing::current() const {
    const Tab& tab = editor().tab();
    const io::SavedScene* const scene = scenes_.scene();
    SharedMap shared{editor().map(), {.name = scene ? scene->name : "Shared view"}};
    shared.map.source.reset();
    render::store_view(shared.view, tab.view);
    shared.view.target = tab.pinned;
    shared.view.positions = scenes_.displaced();
    shared.view.comparison = scenes_.comparison_to_keep();
    if (!tab.fitted) {
        shared.view.frame = render::frame_of(tab.camera, shared.map.scenario.board);
    }
    return shared;
}

void Sharing::mention_surprises() const {
    if (editor().map().source) {
        editor().notify("The shared map is not linked to its source, which stays here.");
    }
    if (!editor().picture().origin.seen_by.empty()) {
        editor().notify("The shared map is whole: it shows the units that are hidden here. A "
                        "picture or a web page leaves them out.");
    }
}

void Sharing::copy_link() const {
    const std::string& address = editor().host().page_address;
    const std::string link = address + '#' + shared_text(current());
    if (link.size() > longest_link) {
        throw Error{fmt::format("A link to this map would have {} characters, and the limit is {}. "
                                "Share an editable copy of the page instead.",
                                link.size(), longest_link)};
    }
    editor().host().write_clipboard(link);
    editor().notify(address.starts_with("http")
                        ? "Copied the link"
                        : "Copied the link. It works only where the page has the same path; for "
                          "anyone else, share an editable copy.");
    mention_surprises();
}

void Sharing::export_page() const {
    const std::filesystem::path title = os::path_from_utf8(editor().tab().title());
    editor().request_file({.purpose = FileRequest::Purpose::save,
                           .title = "Export as",
                           .extensions = {".html"},
                           .suggested_name = os::to_utf8(title.stem()) + ".html",
                           .chosen = [this, page = page_carrying(editor().host().read_page(),
                                                                 current())](const auto& file) {
                               os::write_file_atomically(file, page);
                               editor().notify("Exported " + os::to_utf8(file.filename()));
                               mention_surprises();
                           }});
}

void Sharing::open(SharedMap shared) {
    Tab& tab = editor().add_tab(std::move(shared.map));
    tab.state<SharedFrame>().cells = shared.view.frame;
    const std::vector<io::SavedScene>& saved = editor().map().scenes;
    if (const auto scene = std::ranges::find(saved, shared.view.name, &io::SavedScene::name);
        scene != saved.end()) {
        scenes_.adopt(static_cast<std::size_t>(scene - saved.begin()));
    }
    scenes_.show_view(shared.view);
    if (tab.pinned && tab.view.shows(render::Overlay::explain)) { // It was sent as an answer.
        editor().show_page(Why::page);
    }
}

void Sharing::update() {
    Tab& tab = editor().tab();
    if (std::optional<CellRect>& cells = tab.state<SharedFrame>().cells;
        cells && tab.camera.viewport.x > 0) {
        const Board& board = editor().scenario().board;
        tab.camera.fit(board.grid, render::framed_cells(std::exchange(cells, {}), board), 0);
        tab.fitted = false;
        editor().request_frame();
    }
}

} // namespace rangelab::editor
