#include "editor/tuning/checks.hpp"

#include <algorithm>

namespace rangelab::editor {
namespace {

using io::Expectation;
using io::ExpectationKind;

struct OpenedExpectation : Tab::State {
    std::optional<std::size_t> position;
};

bool has_failed(const render::CheckedExpectation& checked) {
    return !checked.outcome.passed;
}

} // namespace

base::Task<Checks::Results> Checks::check(const Inputs& inputs, const base::Progress& progress) {
    auto checking =
        analysis::check_expectations(inputs.first.snapshot, inputs.second, progress.cancel);
    std::vector<analysis::Outcome> outcomes = co_await checking.as_share(0, 1);
    Results results;
    for (analysis::Outcome& outcome : outcomes) {
        results.push_back({inputs.second.expectations[results.size()], std::move(outcome)});
    }
    co_return results;
}

std::size_t Checks::failures() const {
    return shown_ ? static_cast<std::size_t>(std::ranges::count_if(*shown_, has_failed)) : 0;
}

std::shared_ptr<const std::vector<analysis::Finding>> Checks::findings() {
    return findings_.of({editor().document().snapshot()},
                        [](const SnapshotKey& state, const base::Progress& /*progress*/) {
                            return analysis::lint(state.snapshot);
                        });
}

void Checks::add(const Expectation& expectation) {
    if (editor().edit("Pin an expectation",
                      [&](io::Map& map) { map.expectations.push_back(expectation); })) {
        editor().tab().view.overlays.set(render::Overlay::expectations, true);
        editor().tab().state<OpenedExpectation>().position = editor().map().expectations.size() - 1;
    }
}

void Checks::adjust(std::size_t position, const Expectation& expectation) {
    editor().adjust("Change an expectation",
                    [&](io::Map& map) { map.expectations.at(position) = expectation; });
}

void Checks::remove(std::size_t position) {
    editor().edit("Remove an expectation", [&](io::Map& map) {
        map.expectations.erase(map.expectations.begin() + static_cast<std::ptrdiff_t>(position));
    });
    editor().tab().state<OpenedExpectation>().position.reset();
}

bool Checks::is_orphan(const Expectation& expectation) const {
    return expectation.kind == ExpectationKind::safe
               ? std::ranges::count(editor().scenario().occupancy.units, expectation.team,
                                    &Unit::team) == 0
               : !editor().document().snapshot().find_unit(expectation.unit);
}

std::optional<std::size_t> Checks::opened_entry() const {
    return editor().tab().state<OpenedExpectation>().position;
}

void Checks::toggle_entry(std::size_t position) {
    std::optional<std::size_t>& opened = editor().tab().state<OpenedExpectation>().position;
    opened = opened == position ? std::nullopt : std::optional{position};
    const Expectation& expectation = editor().map().expectations.at(position);
    show_cell(expectation.at);
    if (find_by_id(editor().scenario().occupancy.units, expectation.unit) != nullptr) {
        editor().tab().view.who = expectation.unit;
    }
}

void Checks::show_cell(Cell cell) {
    Tab& tab = editor().tab();
    const Board& board = editor().scenario().board;
    if (!board.bounds().contains(cell)) {
        return;
    }
    tab.pinned = cell;
    if (!tab.fitted && !tab.camera.visible_cells(board.grid).grown(-2).contains(cell)) {
        tab.camera.centre = render::cell_centre(board.grid, cell);
    }
}

void Checks::annotate(Picture& picture) {
    shown_.reset();
    if (!editor().shows_page(page)) {
        findings_.reset();
    }
    if (editor().map().expectations.empty() || !picture.origin.seen_by.empty()) {
        results_.reset();
        return;
    }
    shown_ = results_.of({{picture.snapshot}, analysis::checklist_of(editor().map())}, check);
    if (editor().shows_page(page) || picture.view.shows(render::Overlay::expectations)) {
        picture.readings.expectations = shown_;
    } else if (failures() > 0 && !editor().tab().in_sandbox()) {
        // A failure shows even with the overlay off, or nobody would notice the edit that caused
        // it.
        auto failed = std::make_shared<Results>();
        std::ranges::copy_if(*shown_, std::back_inserter(*failed), has_failed);
        picture.readings.expectations = std::move(failed);
    }
    if (picture.readings.expectations) {
        picture.view.overlays.set(render::Overlay::expectations, true);
    }
}

std::vector<Expectation> Checks::offers_for(Cell cell) const {
    constexpr std::size_t most_offers = 7;
    const Unit* unit = editor().tab().selected_unit();
    const auto& range = editor().picture().readings.range;
    std::vector<Expectation> offers;
    if (unit != nullptr) {
        const std::optional<Reach> reach = range ? range->field.at(cell) : std::nullopt;
        const bool stops = reach && reach->may_stop;
        const Turn horizon = editor().tab().view.last_turn;
        const Turn turns = stops ? reach->turn : horizon;
        offers.push_back({.at = cell, .unit = unit->id, .turns = turns});
        if (stops) {
            offers.push_back({.at = cell, .unit = unit->id, .cost = reach->cost, .turns = turns});
        }
        offers.push_back({.kind = ExpectationKind::no_reach,
                          .at = cell,
                          .unit = unit->id,
                          .turns = stops ? Turn{std::max(1, turns.number - 1)} : horizon});
    }
    const Occupancy& occupancy = editor().scenario().occupancy;
    for (const TeamId& team : occupancy.team_ids()) {
        if (offers.size() < most_offers && !team.empty() &&
            (unit == nullptr || !occupancy.are_allies(unit->team, team))) {
            offers.push_back({.kind = ExpectationKind::safe, .at = cell, .team = team});
        }
    }
    return offers;
}

void Checks::extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) {
    if (editor().tab().in_sandbox()) {
        return; // What is pinned there would be thrown away.
    }
    const std::vector<Expectation>& pinned = editor().map().expectations;
    for (const Expectation& offer : offers_for(cell)) {
        if (std::ranges::find(pinned, offer) == pinned.end()) {
            menu.push_back({"Expect: " + describe(offer), [this, offer] { add(offer); }});
        }
    }
    const auto is_here = [cell](const Expectation& expectation) { return expectation.at == cell; };
    if (std::ranges::any_of(pinned, is_here)) {
        menu.push_back({"Remove the expectations here", [this, is_here] {
                            editor().edit("Remove expectations", [&](io::Map& map) {
                                std::erase_if(map.expectations, is_here);
                            });
                        }});
    }
}

} // namespace rangelab::editor
