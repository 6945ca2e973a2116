#include "editor/tuning/cell_report.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/bars.hpp"

#include <rangelab/edits/plain_words.hpp>

#include <fmt/format.h>

namespace rangelab::ui {
namespace {

std::string range_summary(const Editor& editor) {
    const auto& range = editor.picture().readings.range;
    if (const std::optional<double> progress = editor.live_readings().progress()) {
        return *progress > 0 ? fmt::format("Working\u2026 {:.0f}%", *progress * 100)
                             : "Working\u2026";
    }
    if (!range) {
        return {};
    }
    return fmt::format(
        "{} reached, {} to stop on  \u00b7  {:.2f} ms", range->field.size(), range->stops,
        editor.live_readings().job_for(render::range_piece).last_time().count() * 1000);
}

/// The Cell dock on one line.
std::string cell_summary(const Editor& editor, Cell cell) {
    std::string summary = to_string(cell);
    for (const editor::Fact& fact : facts_about(editor.picture(), cell)) {
        summary += fmt::format("  \u00b7  {}: {}", fact.label, fact.value);
    }
    return summary;
}

} // namespace

void draw_status_bar(Editor& editor) {
    const Board& board = editor.scenario().board;
    std::string figures = range_summary(editor);
    figures +=
        fmt::format("{}{}\u00d7{}  \u00b7  {}", figures.empty() ? "" : "  \u00b7  ",
                    board.bounds().width, board.bounds().height, edits::plain_name(board.grid));
    const float gap = px(24);
    const auto room = [&] { return ImGui::GetContentRegionAvail().x - text_width(figures) - gap; };
    const editor::ToolInfo& tool = editor.tool().info();
    // While the user looks, the cell matters more than the tool's help; while they draw, less.
    const std::optional<Cell> cell = editor.tab().hovered;
    if (cell && tool.aims) {
        text(elided(cell_summary(editor, *cell), room()));
    } else {
        text(cell ? to_string(*cell) : "");
        ImGui::SameLine(px(96));
        text(elided(with_key_names(tool.help), room()), colors().faint);
    }
    align_right(text_width(figures));
    text(figures, colors().faint);
}

} // namespace rangelab::ui
