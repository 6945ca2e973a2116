#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/analysis/lint.hpp>
#include <rangelab/edits/entries.hpp>

namespace rangelab::editor {

/// Pins expectations, reruns them after every edit, and lints the map.
class Checks final : public Feature {
public:
    using Results = std::vector<render::CheckedExpectation>;

    static constexpr std::string_view page = "Checks";

    using Feature::Feature;

    /// In the map's order. Null while they are being checked, and if there are none.
    std::shared_ptr<const Results> results() const { return shown_; }
    std::size_t failures() const;
    /// Null while the map is being linted.
    std::shared_ptr<const std::vector<analysis::Finding>> findings();

    void add(const io::Expectation& expectation);
    /// Part of the step that the widget in use is making.
    void adjust(std::size_t position, const io::Expectation& expectation);
    void remove(std::size_t position);
    /// Whether the unit or team that it names is no longer on the map.
    bool is_orphan(const io::Expectation& expectation) const;
    /// Points every expectation about `from` at `to`, which is a unit or a team as `from` is.
    template <class Kind> void repoint(const Id<Kind>& from, const Id<Kind>& to) {
        editor().edit("Point expectations at " + to.text(),
                      [&](io::Map& map) { edits::repoint_expectations(map, from, to); });
    }
    /// Checks would give hidden units away, so they rest while some are out of sight.
    bool is_resting() const { return !editor().picture().origin.seen_by.empty(); }
    /// The expectation that is open for editing.
    std::optional<std::size_t> opened_entry() const;
    /// Opens it, or closes it if it was open, and shows its cell and its unit.
    void toggle_entry(std::size_t position);
    /// Pins the cell and brings it into sight.
    void show_cell(Cell cell);

    void annotate(Picture& picture) override;
    void extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) override;

private:
    using Inputs = std::pair<SnapshotKey, analysis::Checklist>;

    std::vector<io::Expectation> offers_for(Cell cell) const;
    static base::Task<Results> check(const Inputs& inputs, const base::Progress& progress);

    Job<Inputs, Results> results_{editor().executor(), quick::for_a_panel};
    Job<SnapshotKey, std::vector<analysis::Finding>> findings_{editor().executor(),
                                                               quick::for_a_panel};
    std::shared_ptr<const Results> shown_;
};

} // namespace rangelab::editor
