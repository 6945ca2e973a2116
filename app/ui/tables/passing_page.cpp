#include "ui/tables/passing_page.hpp"

#include "editor/tables/keys_in_use.hpp"
#include "editor/tables/passing_table.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

using edits::MeetingCell;

/// By `Passage`.
constexpr std::array<std::string_view, 3> passage_words{"share", "pass", "block"};
constexpr std::array<std::string_view, 3> passage_labels{"Cross or stop", "Cross, but do not stop",
                                                         "Block the way"};

std::string occupants_in_words(const MeetingCell& cell) {
    return fmt::format("{} {}", cell.tag.empty() ? "other" : cell.tag.text(),
                       cell.side == Allegiance::ally ? "allies" : "enemies");
}

void draw_meeting_editor(Editor& editor, const MeetingCell& cell,
                         const editor::PassingEntry& entry) {
    heading(cell.mover.text() + " meets " + occupants_in_words(cell));
    Meeting terms = entry.terms;
    row("They", 84);
    if (const auto passage = enum_field("Passage", entry.passage, passage_labels)) {
        terms.passage = passage;
    }
    row("Each costs", 84);
    if (const auto input = optional_cost_field("Passing cost", entry.cost,
                                               {.may_clear = true, .faint = !terms.cost})) {
        terms.cost = input->cost;
    }
    if (cell.side == Allegiance::enemy) {
        checkbox("Their zone of control counts", terms.zone);
    }
    if (terms != entry.terms) {
        editor::set_passing(editor, cell, terms);
    }
    const DisabledIf general{!entry.is_own};
    if (button("Back to the general rule")) {
        editor::set_passing(editor, cell, std::nullopt);
        ImGui::CloseCurrentPopup();
    }
    if (!cell.tag.empty() && button("Let this tag decide")) {
        editor::put_passing_first(editor, cell);
    }
    tooltip("For a unit with several tags, this entry then counts before the others.");
}

void draw_meeting_cell(Editor& editor, const MeetingCell& cell, const editor::PassingEntry& entry) {
    const std::array tints{colors().good, render::ink::zone, colors().problem};
    const auto passage = static_cast<std::size_t>(entry.passage);
    const bool priced = entry.passage != Passage::block && entry.cost != Cost{};
    const std::string label = std::string{passage_words.at(passage)} +
                              (priced ? " +" + to_string(entry.cost) : "") +
                              (entry.terms.zone ? "" : "*");
    const render::Point size{std::max(1.0F, ImGui::GetContentRegionAvail().x),
                             ImGui::GetFrameHeight()};
    const ImVec2 corner = ImGui::GetCursorPos();
    if (ImGui::InvisibleButton("cell", to_imgui(size))) {
        ImGui::OpenPopup("meeting");
    }
    const std::string name = cell.mover.text() + " meets " + occupants_in_words(cell);
    mark(name);
    tooltip(fmt::format("{}: {}", name, label), entry.is_own ? "" : "As the general rule says.");
    ImGui::SetCursorPos(corner);
    drawing(size, [&](render::DrawList& list) {
        list.rounded_rectangle({{}, size}, px(4),
                               mix(colors().field, tints.at(passage), entry.is_own ? 0.5F : 0.16F));
        list.text(size * 0.5F, elided(label, size.x),
                  {ImGui::GetFontSize(), entry.is_own ? colors().text : colors().faint});
    });
    ImGui::SetNextWindowSize({px(290), 0});
    if (ImGui::BeginPopup("meeting")) {
        draw_meeting_editor(editor, cell, entry);
        ImGui::EndPopup();
    }
}

void draw_passing_table(Editor& editor, const Scenario& scenario, Allegiance side,
                        std::span<const UnitTag> tags) {
    constexpr std::size_t most_rows_in_sight = 12;
    const char* const title = side == Allegiance::ally ? "Allies" : "Enemies";
    heading(title);
    const float pitch = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y;
    const float width = std::clamp(
        (ImGui::GetContentRegionAvail().x - px(92)) / static_cast<float>(tags.size()) - px(5),
        px(54), px(96));
    const float height =
        pitch * static_cast<float>(std::min(scenario.profiles.size(), most_rows_in_sight) + 1) +
        ImGui::GetStyle().ScrollbarSize;
    if (!ImGui::BeginTable(title, static_cast<int>(tags.size()) + 1,
                           ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY, {0, height})) {
        return;
    }
    ImGui::TableSetupScrollFreeze(1, 1);
    for (std::size_t column = 0; column <= tags.size(); ++column) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, column == 0 ? px(84) : width);
    }
    const auto title_cell = [](const std::string& words, render::Rgba color) {
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        text(elided(words, ImGui::GetContentRegionAvail().x), color);
    };
    title_cell("Mover", colors().faint);
    for (const UnitTag& tag : tags) {
        title_cell(!tag.empty() ? tag.text() : tags.size() > 1 ? "others" : "any", colors().faint);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(scenario.profiles.size()), pitch);
    while (clipper.Step()) {
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            const ProfileId& mover = scenario.profiles[static_cast<std::size_t>(line)].id;
            const Scope row_scope{mover.text()};
            ImGui::TableNextRow();
            title_cell(mover.text(), colors().text);
            for (const UnitTag& tag : tags) {
                const Scope column_scope{tag.text()};
                ImGui::TableNextColumn();
                const MeetingCell cell{mover, side, tag};
                draw_meeting_cell(editor, cell, editor::passing_entry(scenario, cell));
            }
        }
    }
    ImGui::EndTable();
}

} // namespace

void draw_passing_page(Editor& editor) {
    constexpr std::size_t most_tags = 48; // Older releases of Dear ImGui allow 64 columns.
    const Snapshot snapshot = editor.document().snapshot();
    std::vector<UnitTag> tags = editor::unit_tags_in_use(snapshot.scenario());
    const std::size_t all_tags = tags.size();
    tags.resize(std::min(all_tags, most_tags));
    tags.emplace_back();
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(2), px(1)});
    for (const Allegiance side : {Allegiance::enemy, Allegiance::ally}) {
        draw_passing_table(editor, snapshot.scenario(), side, tags);
    }
    ImGui::PopStyleVar();
    note(all_tags == 0 ? "Click a cell to change it. Give units or profiles tags, such as large, "
                         "and each tag gets a column."
                       : "Click a cell to change it. Faint ones follow a wider rule; * ignores "
                         "that unit's zone of control.");
    if (all_tags > most_tags) {
        note(fmt::format("Only the first {} tags have columns.", most_tags));
    }
}

} // namespace rangelab::ui
