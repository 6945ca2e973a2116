#include "editor/playtest/playtest.hpp"

#include "editor/session/icons.hpp"

namespace rangelab::editor {
namespace {

struct MatchSlot : Tab::State {
    std::optional<Match> match;
};

} // namespace

Playtest::Playtest(Editor& editor) : Feature{editor} {
    ActionTable& actions = editor.actions();
    const auto playing = [this] { return match() != nullptr; };
    actions.add({.id = "playtest.toggle",
                 .label = "Playtest",
                 .menu = "Tools",
                 .order = 600,
                 .icon = icon::gamepad,
                 .shortcuts = {shortcut("T")},
                 .help = "Move the teams in turn. Leaving puts the map back as it was.",
                 .run = [this] { toggle(); },
                 .checked = playing});
    actions.add({.id = "playtest.end_turn",
                 .label = "End turn",
                 .menu = "Tools",
                 .order = 610,
                 .shortcuts = {shortcut("Enter")},
                 .help = "Give this team its points back, and pass to the next.",
                 .run = [this] { end_turn(); },
                 .enabled = playing});
    actions.add({.id = "playtest.next_unit",
                 .label = "Next unit to move",
                 .menu = "Tools",
                 .order = 620,
                 .shortcuts = {shortcut("N")},
                 .help = "Select the team's next unit that has points left.",
                 .run = [this] { select_next_unit(); },
                 .enabled = playing});
}

Match* Playtest::match() const {
    Tab& tab = editor().tab();
    std::optional<Match>& match = tab.state<MatchSlot>().match;
    if (!tab.in_sandbox()) {
        match.reset();
    }
    return match ? &*match : nullptr;
}

const Unit* Playtest::unit_to_move() const {
    const Match* running = match();
    const Unit* unit = editor().tab().selected_unit();
    return running != nullptr && unit != nullptr && unit->team == running->team_to_move() ? unit
                                                                                          : nullptr;
}

void Playtest::toggle() {
    Tab& tab = editor().tab();
    if (match() != nullptr) {
        tab.end_sandbox();
        editor().notify("The map is back as it was before the playtest.");
    } else {
        tab.state<MatchSlot>().match.emplace(tab);
        editor().use_tool(tool);
        if (unit_to_move() == nullptr) {
            select_next_unit();
        }
        editor().show_page(page);
    }
    update();
}

void Playtest::end_turn() {
    match()->end_turn();
    editor().tab().view.who = {};
    select_next_unit();
}

void Playtest::select_next_unit() {
    std::vector<const Unit*> units = match()->units_to_move();
    if (const auto current = std::ranges::find(units, unit_to_move()); current != units.end()) {
        std::ranges::rotate(units, std::next(current));
    }
    const auto ready = std::ranges::find_if(
        units, [&](const Unit* unit) { return match()->mover(unit->id).budget() > Cost{}; });
    if (ready == units.end()) {
        editor().notify("No unit has points left. Enter ends the turn.");
    } else {
        editor().tab().view.who = (*ready)->id;
    }
}

void Playtest::update() {
    // The play tool stands in for the select tool, also when the user comes back from another tab.
    constexpr std::string_view select = "select";
    const bool playing = match() != nullptr;
    if (editor().tool().info().id == (playing ? select : tool)) {
        editor().use_tool(playing ? tool : select);
    }
}

void Playtest::stage_document(render::View& view) {
    if (const Unit* unit = unit_to_move()) {
        view.move.reset();
        view.has_moved = match()->has_moved(unit->id);
        view.parity = match()->mover(unit->id).parity;
    }
}

} // namespace rangelab::editor
