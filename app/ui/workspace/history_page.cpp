#include "ui/kit/list_rows.hpp"
#include "ui/kit/region.hpp"
#include "ui/workspace/workspace_parts.hpp"
#include <rangelab/base/text.hpp>

#include <fmt/format.h>

namespace rangelab::ui {
namespace {

/// The list follows the current step when that changes, and otherwise scrolls freely.
struct HistoryScroll : editor::Tab::State {
    std::optional<editor::Revision> followed;
    std::int32_t frames_left = 0; ///< Dear ImGui learns of a new row a frame late.
};

void draw_history_page(Editor& editor) {
    editor::Document& document = editor.document();
    const editor::History& history = document.history();
    auto& scroll = editor.tab().state<HistoryScroll>();
    scroll.frames_left = std::exchange(scroll.followed, document.revision()) == document.revision()
                             ? std::max(scroll.frames_left - 1, 0)
                             : 2;
    const auto row_at = [&](std::size_t position) {
        return ListRow{.landmark = fmt::format("step {}", position),
                       .label = position == 0 ? "The beginning" : history.label(position - 1),
                       .aside = position == 0 ? "" : std::to_string(position),
                       .selected = position == history.position(),
                       .dimmed = position > history.position()};
    };
    scrolling("steps", -ImGui::GetTextLineHeightWithSpacing(), [&] {
        if (const auto clicked = list_rows(
                history.size() + 1, row_at,
                scroll.frames_left > 0 ? std::optional{history.position()} : std::nullopt)) {
            editor.attempt([&] { document.travel(*clicked); });
        }
    });
    text(fmt::format("{} in {} KiB. Click one to go there.", base::counted(history.size(), "step"),
                     (history.footprint() + 1023) / 1024),
         colors().faint);
}

} // namespace

void install_history_page(Shell& shell) {
    Editor& editor = shell.editor;
    add_page(shell, "History", [&editor] { draw_history_page(editor); },
             {.id = "edit.history",
              .label = "History",
              .menu = "Edit",
              .order = 120,
              .icon = icon::history,
              .shortcuts = {editor::shortcut("Ctrl+H")},
              .help = "List every step, and jump to any of them."});
}

} // namespace rangelab::ui
