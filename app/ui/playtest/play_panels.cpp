#include "ui/playtest/play_panels.hpp"

#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

void draw_units_to_move(Editor& editor, const editor::Match& match) {
    constexpr std::size_t most_listed = 24;
    const std::vector<const Unit*> units = match.units_to_move();
    const Unit* selected = editor.tab().selected_unit();
    for (std::size_t position = 0; position < std::min(units.size(), most_listed); ++position) {
        const Unit& unit = *units[position];
        const Scope scope{position};
        const std::string label = fmt::format("{}  {}", elided(unit.id.text(), px(120)),
                                              to_string(match.mover(unit.id).budget()));
        if (position > 0) {
            continue_line(chip_width(label));
        }
        if (chip(label, &unit == selected)) {
            editor.tab().view.who = unit.id;
        }
        tooltip("Points left this turn");
    }
    if (units.size() > most_listed) {
        note(fmt::format("And {} more. N selects the next.", units.size() - most_listed));
    }
}

/// Only for a unit whose attacks depend on how far it goes.
void draw_attacks_left(const Mover& mover, bool has_moved) {
    for (const Attack& attack : mover.attacks.value_or(std::vector<Attack>{})) {
        const bool unmoved_only = attack.needs == Attack::all_points;
        const bool ready = unmoved_only ? !has_moved : attack.needs <= mover.budget();
        const std::string condition = unmoved_only ? "only before moving"
                                      : attack.needs == Cost{}
                                          ? "after any move"
                                          : "needs " + to_string(attack.needs) + " left";
        paragraph(fmt::format("Attack at {} to {}, {}: {}", attack.range.min, attack.range.max,
                              condition, ready ? "ready" : "not this turn"),
                  ready ? colors().text : colors().faint);
    }
}

void draw_weight(std::string_view label, std::string_view meaning, double& weight) {
    row(label, 120);
    if (const auto points = cost_field(label, Cost::nearest(weight), {.may_block = false})) {
        weight = points->to_double();
    }
    tooltip(meaning);
}

void draw_best_cells(const editor::Playtest& playtest) {
    Editor& editor = playtest.editor();
    constexpr std::size_t most_listed = 3;
    render::View& view = editor.tab().view;
    const analysis::ScoreWeights before = view.weights;
    bool shown = view.shows(render::Overlay::best);
    checkbox("Show the best cells", shown);
    tooltip("Where a simple AI would stop: each place is scored with these weights.");
    draw_weight("Target in reach", "Gained for each enemy that can be struck from the cell.",
                view.weights.targets);
    draw_weight("Danger faced", "Lost for each enemy that could strike the cell.",
                view.weights.danger);
    draw_weight("Point spent", "Lost for each point of the way there.", view.weights.cost);
    view.overlays.set(render::Overlay::best, shown || view.weights != before);

    const auto best = editor.picture().readings.best_cells;
    if (!shown || !best || best->empty()) {
        return;
    }
    for (const analysis::ScoredCell& scored :
         std::span{*best}.first(std::min(best->size(), most_listed))) {
        if (selectable(fmt::format("{}  scores {:.4g}: targets {}, danger {}, cost {}",
                                   to_string(scored.cell), scored.score, scored.targets,
                                   scored.danger, to_string(scored.cost)),
                       editor.tab().pinned == scored.cell)) {
            editor.tab().pinned = scored.cell;
        }
    }
    if (playtest.match() != nullptr) {
        action_button(editor, "playtest.best_move", -1);
    }
}

} // namespace

void draw_play_banner(const editor::Playtest& playtest) {
    Editor& editor = playtest.editor();
    const editor::Match* match = playtest.match();
    if (match == nullptr) {
        return;
    }
    const float side = ImGui::GetFrameHeight();
    drawing({side * 0.6F, side}, [&](render::DrawList& list) {
        list.circle({side * 0.3F, side / 2}, side * 0.28F,
                    render::TeamColors{editor.scenario().occupancy}[match->team_to_move()]);
    });
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    heading(fmt::format("Round {}: {} to move", match->round(),
                        elided(match->team_to_move().text(), px(160))));
    align_right(px(92 + 120) + ImGui::GetStyle().ItemSpacing.x);
    if (primary_button("End turn", px(92))) {
        editor.run("playtest.end_turn");
    }
    tooltip("End turn  (Enter)");
    ImGui::SameLine();
    if (button("Leave playtest", px(120))) {
        editor.run("playtest.toggle");
    }
    tooltip("Leave playtest  (T)", "Everything since it began is undone, edits too.");
}

void draw_viewer_banner(editor::TeamView& view) {
    if (!view.is_offered()) {
        return;
    }
    std::vector<TeamId> teams = view.editor().scenario().occupancy.team_ids();
    teams.insert(teams.begin(), TeamId{});
    const auto label_of = [](const TeamId& team) {
        return team.empty() ? "With its hidden units" : "As " + team.text() + " knows it";
    };
    row("Show the board", 112);
    ImGui::SetNextItemWidth(px(200));
    if (const auto chosen = choice_field("Show the board", label_of(view.team()), teams.size(),
                                         [&](std::size_t at) { return label_of(teams[at]); })) {
        view.choose(teams[*chosen]);
    }
}

void draw_play_page(const editor::Playtest& playtest) {
    Editor& editor = playtest.editor();
    if (const editor::Match* match = playtest.match()) {
        draw_units_to_move(editor, *match);
        if (const Unit* unit = playtest.unit_to_move()) {
            draw_attacks_left(match->mover(unit->id), match->has_moved(unit->id));
        }
        note(with_key_names(
            "Shift+click adds a waypoint, and dragging a unit draws its route. Click a door to "
            "work it. Ctrl+click reserves a cell."));
    } else {
        if (primary_button("Start a playtest", -1)) {
            editor.run("playtest.toggle");
        }
        note("Move the teams in turn. Leaving puts the map back as it was.");
    }
    ImGui::Separator();
    draw_best_cells(playtest);
}

} // namespace rangelab::ui
