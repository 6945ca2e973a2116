#pragma once

#include "editor/game/game_keeper.hpp"
#include "editor/tuning/pin_offers.hpp"

#include <rangelab/analysis/lint.hpp>
#include <rangelab/edits/entries.hpp>

namespace rangelab::editor {

/// Pins expectations, reruns them after every edit, and lints the map.
class Checks final : public Feature {
public:
    using Results = std::vector<render::CheckedExpectation>;

    static constexpr std::string_view warnings_page = "Warnings";

    Checks(Editor& editor, GameKeeper& game) : Feature{editor}, game_{game} {}

    /// In the map's order. Null while they are being checked, and if there are none.
    std::shared_ptr<const Results> results() const { return shown_; }
    std::size_t failures() const;
    /// Null while the map is being linted.
    std::shared_ptr<const std::vector<analysis::Finding>> findings();

    /// Under the selected variant.
    std::vector<PinOffer> offers_for(Cell cell) const;
    void add(const PinOffer& offer);
    /// Part of the step that the widget in use is making.
    void adjust(std::size_t position, const io::Expectation& expectation);
    void remove(std::size_t position);
    /// Whether it names a unit that is no longer on the map.
    bool has_lost_unit(const io::Expectation& expectation) const;
    bool has_lost_team(const io::Expectation& expectation) const;
    /// Points every expectation about `from` at `to`, which is a unit or a team as `from` is.
    template <class Kind> void repoint(const Id<Kind>& from, const Id<Kind>& to) {
        editor().edit("Point checks at " + to.text(),
                      [&](io::Map& map) { edits::repoint_expectations(map, from, to); });
    }
    /// Checks would give hidden units away, so they rest while some are out of sight.
    bool is_resting() const { return !editor().picture().origin.seen_by.empty(); }
    /// The expectation that is open for editing.
    std::optional<std::size_t> opened_entry() const;
    /// Opens it in the dock and, once it is checked, shows the unit, cell and turns that decide it.
    void open_entry(std::size_t position);
    void toggle_entry(std::size_t position);
    /// Pins the cell and brings it into sight.
    void show_cell(Cell cell);

    void annotate(Picture& picture) override;
    void extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) override;

private:
    using Inputs = std::pair<SnapshotKey, analysis::Checklist>;
    using LintInputs = std::pair<SnapshotKey, bool>; ///< And whether the map has a rulebook.

    void show_outcome(const render::CheckedExpectation& checked);
    static base::Task<Results> check(const Inputs& inputs, const base::Progress& progress);
    static base::Task<std::vector<analysis::Finding>> lint(const LintInputs& inputs,
                                                           const base::Progress& progress);

    GameKeeper& game_;
    Job<Inputs, Results> results_{editor().executor(), quick::for_a_panel};
    Job<LintInputs, std::vector<analysis::Finding>> findings_{editor().executor(),
                                                              quick::for_a_panel};
    std::shared_ptr<const Results> shown_;
};

} // namespace rangelab::editor
