#include "editor/tuning/checks.hpp"

#include "editor/tuning/regions.hpp"

#include <algorithm>

namespace rangelab::editor {
namespace {

using io::Expectation;
using io::ExpectationKind;

struct OpenedExpectation : Tab::State {
    std::optional<std::size_t> position;
    bool awaits_outcome = false;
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

base::Task<std::vector<analysis::Finding>> Checks::lint(const LintInputs& inputs,
                                                        const base::Progress& /*progress*/) {
    auto linting = analysis::lint(inputs.first.snapshot);
    std::vector<analysis::Finding> findings = co_await linting.as_share(0, 1);
    if (inputs.second) { // No map is meant to use all of a rulebook's terrains.
        std::erase_if(findings, [](const analysis::Finding& finding) {
            return finding.kind == analysis::LintKind::unused_terrain;
        });
    }
    co_return std::move(findings);
}

std::size_t Checks::failures() const {
    return shown_ ? static_cast<std::size_t>(std::ranges::count_if(*shown_, has_failed)) : 0;
}

std::shared_ptr<const std::vector<analysis::Finding>> Checks::findings() {
    return findings_.of({{editor().document().snapshot()}, editor().map().rulebook.has_value()},
                        lint);
}

std::vector<PinOffer> Checks::offers_for(Cell cell) const {
    return pin_offers(editor(), cell, game_.variant());
}

void Checks::add(const PinOffer& offer) {
    const bool is_added = editor().edit("Pin a check", [&](io::Map& map) {
        map.expectations.push_back(offer.expectation);
        if (!offer.new_region.empty()) {
            map.expectations.back().region = Regions::add(map, offer.new_region);
        }
    });
    if (is_added) {
        editor().tab().view.overlays.set(render::Overlay::expectations, true);
        editor().tab().state<OpenedExpectation>().position = editor().map().expectations.size() - 1;
    }
}

void Checks::adjust(std::size_t position, const Expectation& expectation) {
    editor().adjust("Change a check",
                    [&](io::Map& map) { map.expectations.at(position) = expectation; });
}

void Checks::remove(std::size_t position) {
    editor().edit("Remove a check", [&](io::Map& map) {
        map.expectations.erase(map.expectations.begin() + static_cast<std::ptrdiff_t>(position));
    });
    editor().tab().state<OpenedExpectation>().position.reset();
}

bool Checks::has_lost_unit(const Expectation& expectation) const {
    return !expectation.unit.empty() && !editor().document().snapshot().find_unit(expectation.unit);
}

bool Checks::has_lost_team(const Expectation& expectation) const {
    const Occupancy& occupancy = editor().scenario().occupancy;
    if (expectation.kind == ExpectationKind::safe) {
        return std::ranges::count(occupancy.team_ids(), expectation.team) == 0;
    }
    return !expectation.team.empty() &&
           std::ranges::count(occupancy.units, expectation.team, &Unit::team) == 0;
}

std::optional<std::size_t> Checks::opened_entry() const {
    return editor().tab().state<OpenedExpectation>().position;
}

void Checks::open_entry(std::size_t position) {
    auto& opened = editor().tab().state<OpenedExpectation>();
    opened.position = position;
    opened.awaits_outcome = true;
    editor().show_page(checks_dock);
}

void Checks::toggle_entry(std::size_t position) {
    if (opened_entry() == position) {
        editor().tab().state<OpenedExpectation>().position.reset();
    } else {
        open_entry(position);
    }
}

void Checks::show_outcome(const render::CheckedExpectation& checked) {
    const auto& [expectation, outcome] = checked;
    render::View& view = editor().tab().view;
    if (outcome.at) {
        show_cell(*outcome.at);
    }
    if (!outcome.unit.empty()) {
        view.who = outcome.unit;
        view.last_turn = std::min(expectation.turns, io::SavedScene::turn_limit);
    }
    if (!expectation.variant.empty() && !outcome.passed) {
        game_.select_variant(outcome.variant);
    }
    editor().request_frame();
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
    if (!editor().shows_page(warnings_page)) {
        findings_.reset();
    }
    if (editor().map().expectations.empty() || !picture.origin.seen_by.empty()) {
        results_.reset();
        return;
    }
    // An expectation may name another variant than the one that the picture has laid on.
    const io::VariantId& variant = picture.origin.variant;
    const Snapshot plain = variant.empty() ? picture.snapshot : editor().document().snapshot();
    shown_ = results_.of({{plain}, analysis::checklist_of(editor().map(), variant)}, check);
    if (auto& opened = editor().tab().state<OpenedExpectation>();
        shown_ && std::exchange(opened.awaits_outcome, false) &&
        opened.position.value_or(shown_->size()) < shown_->size()) {
        show_outcome((*shown_)[*opened.position]);
    }
    const bool is_being_edited =
        opened_entry() && editor().shows_side_panel() && editor().side_panel().is_open(checks_dock);
    if (is_being_edited || picture.view.shows(render::Overlay::expectations)) {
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

void Checks::extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) {
    if (editor().tab().in_sandbox()) {
        return; // What is pinned there would be thrown away.
    }
    for (const PinOffer& offer : offers_for(cell)) {
        menu.push_back({"Check: " + describe(offer.expectation), [this, offer] { add(offer); }});
    }
    const auto is_here = [cell](const Expectation& expectation) {
        return expectation.is_about_cell() && expectation.at == cell;
    };
    if (std::ranges::any_of(editor().map().expectations, is_here)) {
        menu.push_back({"Remove the checks here", [this, is_here] {
                            editor().edit("Remove checks", [&](io::Map& map) {
                                std::erase_if(map.expectations, is_here);
                            });
                        }});
    }
}

} // namespace rangelab::editor
