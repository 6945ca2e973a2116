#include "editor/tools/link_tool.hpp"

#include "editor/session/icons.hpp"
#include "editor/tools/cell_painting.hpp"

#include <rangelab/edits/edges.hpp>

namespace rangelab::editor {

void adjust_link(Editor& editor, std::size_t position, const Link& link) {
    editor.adjust("Change link", [&](io::Map& map) {
        if (std::vector<Link>& links = map.scenario.board.links; position < links.size()) {
            links[position] = link;
        }
    });
}

void remove_link(Editor& editor, std::size_t position) {
    editor.edit("Remove link", [&](io::Map& map) {
        if (std::vector<Link>& links = map.scenario.board.links; position < links.size()) {
            links.erase(links.begin() + static_cast<std::ptrdiff_t>(position));
        }
    });
}

LinkTool::LinkTool(Editor& editor)
    : Tool{editor,
           {.id = "link",
            .label = "Link",
            .icon = icon::link,
            .shortcut = shortcut("K"),
            .help =
                "Drag from one cell to another to connect them. Shift+click an end to remove it.",
            .order = 510}} {}

void LinkTool::press(const Pointer& pointer) {
    const Tab& tab = editor().tab();
    if (!tab.hovered) {
        return;
    }
    if (pointer.modifiers.shift) {
        const CellSet ends = tab.coverage(CellSet{CellRect{pointer.cell, 1, 1}});
        editor().edit("Remove links",
                      [&](io::Map& map) { edits::remove_links_at(map.scenario.board, ends); });
        return;
    }
    from_ = pointer.cell;
    to_ = pointer.cell;
    editor().document().begin_gesture("Link");
}

void LinkTool::drag(const Pointer& pointer) {
    if (!from_ || std::exchange(to_, pointer.cell) == pointer.cell) {
        return;
    }
    Tab& tab = editor().tab();
    const LinkBrush& brush = tab.state<LinkBrush>();
    tab.document().redo_gesture([&](io::Map& map) {
        Board& board = map.scenario.board;
        if (to_ == *from_ || !board.bounds().contains(to_)) {
            return;
        }
        const edits::Symmetry symmetry{tab.palette.symmetry, board};
        for (const edits::CellSide ends : symmetry.images(edits::CellSide{*from_, to_})) {
            edits::add_link(board, {ends.from, ends.to, brush.cost, brush.two_way});
        }
    });
}

void LinkTool::release(const Pointer& pointer) {
    if (std::exchange(from_, {}) == pointer.cell) {
        editor().notify("Drag to another cell to connect the two.");
    }
}

void LinkTool::cancel() {
    from_.reset();
}

void LinkTool::paint(const render::Painter& painter) {
    const Tab& tab = editor().tab();
    for (const std::optional<Cell>& end : {from_, tab.hovered}) {
        if (end) {
            paint_cursor(painter, CellSet{CellRect{*end, 1, 1}}, render::ink::link.faded(0.35F));
        }
    }
}

} // namespace rangelab::editor
