#include "ui/game/game_list.hpp"

#include "editor/features.hpp"
#include "editor/files/file_commands.hpp"
#include "ui/game/sharing_widgets.hpp"
#include "ui/kit/names.hpp"
#include "ui/kit/region.hpp"
#include "ui/kit/widgets.hpp"

#include <rangelab/base/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace rangelab::ui {
namespace {

using editor::SurveyRow;

constexpr float game_row_height = 44;
constexpr std::size_t game_rows_in_sight = 6;

struct Verdict {
    std::string words;
    render::Rgba color;
};

bool is_failing(const SurveyRow& row) {
    return row.report && (row.report->failing > 0 || !row.report->map);
}

Verdict verdict_on(const SurveyRow& row) {
    if (!row.report) {
        return {"checking...", colors().faint};
    }
    if (!row.report->map) {
        return {fmt::format("{} cannot be read", icon::warning), colors().problem};
    }
    if (row.report->failing > 0) {
        return {fmt::format("{} {} failing", icon::warning, row.report->failing), colors().problem};
    }
    const std::size_t count = row.report->map->expectations.size();
    return count == 0 ? Verdict{"no checks", colors().faint}
                      : Verdict{fmt::format("{} {} pass", icon::check, count), colors().good};
}

std::string game_row_title(const SurveyRow& row) {
    return row.member.map && !row.member.map->name.empty() ? row.member.map->name : row.member.name;
}

std::string game_row_help(const SurveyRow& row) {
    if (!row.report || !row.report->map) {
        return row.report ? row.report->error : "";
    }
    const editor::MapReport& report = *row.report;
    return fmt::format(
        "{}{} changed since the last save.",
        report.failing == 0
            ? ""
            : "Fails: " + describe(report.map->expectations.at(report.first_failure)) + ". ",
        base::counted(report.changed_ranges, "range"));
}

std::string changed_ranges_label(std::size_t count, float room) {
    if (count == 0) {
        return "";
    }
    const std::string full = fmt::format("{} changed", count);
    return render::text_width(full, px(12), render::Font::regular) <= room
               ? full
               : fmt::format("±{}", count);
}

void draw_game_totals(const std::vector<SurveyRow>& rows) {
    const editor::SurveyTotals totals = editor::totals_of(rows);
    const std::string maps = base::counted(rows.size(), "map");
    if (totals.failing_maps > 0) {
        text(fmt::format("{} of {} failing", totals.failing_maps, maps), colors().problem);
    } else if (totals.is_complete) {
        text(maps + ", none failing", colors().good);
    } else {
        text("Checking " + maps + "...", colors().faint);
    }
    text(base::counted(totals.changed_ranges, "range") + " changed", colors().faint);
    tooltip("Units whose range is not what the saved files give them");
}

} // namespace

bool GameList::draw_row(const SurveyRow& row, Thumbnail& thumbnail) const {
    const render::Point size{std::max(px(60), ImGui::GetContentRegionAvail().x),
                             px(game_row_height)};
    const render::Point picture{px(52), size.y - px(4)};
    const render::Point corner = to_point(ImGui::GetCursorScreenPos());
    const Verdict verdict = verdict_on(row);
    const std::size_t changed = row.report ? row.report->changed_ranges : 0;
    ImGui::BeginGroup();
    const bool clicked = ImGui::InvisibleButton("map", to_imgui(size));
    mark("map " + row.member.name);
    const bool is_current = row.member.tab == features_.editor.tab().id();
    const float glow = (is_current ? 0.25F : 0) + (ImGui::IsItemHovered() ? 0.2F : 0);
    if (ImGui::IsItemVisible()) {
        tooltip(row.member.name, game_row_help(row));
        ImGui::SetCursorScreenPos(to_imgui(corner));
        drawing(size, [&](render::DrawList& list) {
            list.rounded_rectangle({{}, size}, px(4), mix(colors().raised, colors().accent, glow));
            const float left = picture.x + px(8);
            const float lower = size.y * 0.77F;
            using render::Anchor;
            draw_name(list, {left, size.y * 0.33F}, game_row_title(row), size.x - left - px(4),
                      colors().text);
            list.text({left, lower}, verdict.words,
                      {.size = px(12), .color = verdict.color, .anchor = Anchor::left});
            const float room = size.x - left - px(10) -
                               render::text_width(verdict.words, px(12), render::Font::regular);
            list.text({size.x - px(5), lower}, changed_ranges_label(changed, room),
                      {.size = px(12), .color = colors().faint, .anchor = Anchor::right});
        });
        if (row.picture) {
            ImGui::SetCursorScreenPos(to_imgui(corner + render::Point{px(2), px(2)}));
            thumbnail.draw(row.picture->scenario, row.picture_version, picture);
        }
    }
    ImGui::EndGroup();
    return clicked;
}

void GameList::open(const SurveyRow& row) {
    Editor& editor = features_.editor;
    if (row.member.tab) {
        editor.switch_to(*row.member.tab);
    } else if (!editor.attempt([&] { open_file(editor, row.member.file); })) {
        return;
    }
    keep_games_in_step(editor);
    const editor::MapReport* const report = row.report.get();
    if (report != nullptr && report->failing > 0 &&
        report->map->expectations == editor.map().expectations) {
        features_.checks.open_entry(report->first_failure);
    }
}

void GameList::draw() {
    const std::vector<SurveyRow> rows = features_.game.survey();
    thumbnails_.resize(rows.size());
    if (!features_.editor.map().variants.empty()) {
        ImGui::SetNextItemWidth(-1);
        draw_variant_switch(features_.editor, "Variant");
        tooltip("Variant", "The table, the canvas and the checks all follow it.");
    }
    draw_game_totals(rows);
    std::vector<std::size_t> order(rows.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (rows.size() > game_rows_in_sight) {
        // What breaks must not be out of sight.
        std::ranges::stable_partition(order, [&](std::size_t at) { return is_failing(rows[at]); });
    }
    const SurveyRow* chosen = nullptr;
    const float pitch = px(game_row_height) + ImGui::GetStyle().ItemSpacing.y;
    scrolling("maps", pitch * static_cast<float>(std::min(rows.size(), game_rows_in_sight)), [&] {
        for (const std::size_t position : order) {
            const Scope scope{position};
            chosen = draw_row(rows[position], thumbnails_[position]) ? &rows[position] : chosen;
        }
    });
    Editor& editor = features_.editor;
    const auto is_unlisted = [&](const SurveyRow& row) {
        return row.member.tab == editor.tab().id() && !row.member.is_listed;
    };
    if (std::ranges::any_of(rows, is_unlisted) && button("Save and list this map", -1)) {
        editor.attempt([&] { save_tab_into_game(editor, editor.tab().id()); });
    }
    if (chosen != nullptr) {
        open(*chosen);
    }
}

} // namespace rangelab::ui
