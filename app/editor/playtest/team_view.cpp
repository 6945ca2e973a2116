#include "editor/playtest/team_view.hpp"

#include <algorithm>

namespace rangelab::editor {
namespace {

struct ChosenViewer : Tab::State {
    TeamId team;
};

bool has_hidden_units(const Document& document) {
    return std::ranges::any_of(document.scenario().occupancy.units, &Unit::hidden);
}

} // namespace

TeamView::TeamView(Editor& editor, const Playtest& playtest)
    : Feature{editor}, playtest_{playtest} {
    editor.actions().add(
        {.id = "view.next_viewer",
         .label = "Show what the next team knows",
         .menu = "View",
         .order = 250,
         .help = "Leave out the units that are hidden from one team after another.",
         .run =
             [this, &editor] {
                 std::vector<TeamId> teams = editor.scenario().occupancy.team_ids();
                 teams.emplace_back();
                 const auto next = std::next(std::ranges::find(teams, team()));
                 choose(next == teams.end() ? teams.front() : *next);
             },
         .enabled = [this] { return is_offered(); }});
}

bool TeamView::is_offered() const {
    return playtest_.match() == nullptr && has_hidden_units(editor().document());
}

TeamId TeamView::team() const {
    Tab& tab = editor().tab();
    if (const Match* match = playtest_.match()) {
        // It stays on after the last unit is revealed, since its going off would tell as much.
        return has_hidden_units(tab.authored()) || has_hidden_units(tab.document())
                   ? match->team_to_move()
                   : TeamId{};
    }
    const TeamId& chosen = tab.state<ChosenViewer>().team;
    return !chosen.empty() && is_offered() &&
                   std::ranges::count(editor().scenario().occupancy.team_ids(), chosen) > 0
               ? chosen
               : TeamId{};
}

void TeamView::choose(TeamId team) {
    editor().tab().state<ChosenViewer>().team = std::move(team);
}

void TeamView::stage_viewpoint(Stage& stage) {
    const TeamId viewer = team();
    if (viewer.empty()) {
        return;
    }
    stage.origin.seen_by = viewer;
    stage.snapshot = known_.of(stage.snapshot, viewer, [&](Scenario& scenario) {
        scenario = as_seen_by(std::move(scenario), viewer);
    });
    // The panels follow the selection, so it must not rest on a unit that is out of sight.
    if (const Unit* selected = editor().tab().selected_unit();
        selected != nullptr && !stage.snapshot.find_unit(selected->id)) {
        editor().tab().view.who = {};
    }
}

} // namespace rangelab::editor
