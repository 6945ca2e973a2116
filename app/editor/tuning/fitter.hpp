#pragma once

#include "editor/tuning/checks.hpp"
#include "editor/tuning/tuned_game.hpp"

#include <atomic>

namespace rangelab::editor {

/// Solves for the moves and costs that the user lets vary, previews the answer and applies it. Also
/// works out the slack that the cost table shows.
class Fitter final : public Feature {
public:
    using SlackTable = std::map<analysis::Tunable, analysis::Slack>;

    Fitter(Editor& editor, TunedGame& game, Checks& checks)
        : Feature{editor}, game_{game}, checks_{checks} {}

    TunedGame::Shared maps() const { return game_.maps(); }

    /// In the order in which they were ticked, less those that the map no longer has.
    std::vector<analysis::Freedom> freedoms() const;
    /// Ticks it, with limits around its value, or unticks it.
    void toggle(const analysis::Tunable& tunable);
    /// Each limit drags the other along if they would cross.
    void set_low(const analysis::Tunable& tunable, Cost low);
    void set_high(const analysis::Tunable& tunable, Cost high);
    Cost step() const;
    void set_step(Cost step);

    void solve();
    /// Ends the search with what it knows by now.
    void stop() { *has_had_enough_ = true; }
    const JobControl& job() const { return fit_; }
    /// Null until it is ready, and from the moment that a map or a limit changes.
    std::shared_ptr<const analysis::Fit> fit();
    /// For the next picture only, so a page that is no longer drawn leaves no preview behind.
    void preview() { wants_preview_ = true; }
    /// One undo step.
    void apply();
    void show(analysis::ExpectationPlace place);

    bool shows_slack = false;
    /// Of every move and terrain cost, or null until that is known.
    std::shared_ptr<const SlackTable> slack();

    void update() override;
    void stage_preview(Stage& stage) override;
    void annotate(Picture& picture) override;

private:
    struct Problem {
        TunedGame::Shared maps;
        std::vector<analysis::Freedom> freedoms;
        Cost step;

        friend bool operator==(const Problem&, const Problem&) = default;
    };

    Problem problem() const { return {maps(), freedoms(), step()}; }
    std::vector<edits::Change> changes();

    TunedGame& game_;
    Checks& checks_;
    Job<Problem, analysis::Fit> fit_{editor().executor(), quick::never};
    Job<Problem, SlackTable> slack_{editor().executor(), quick::for_a_panel};
    std::shared_ptr<std::atomic<bool>> has_had_enough_ = std::make_shared<std::atomic<bool>>();
    bool wants_preview_ = false;
    Restaging<std::vector<edits::Change>> preview_;
};

/// "2–4", "min 2", "max 4", "= 3", or nothing if no check limits it.
std::string slack_text(const analysis::Slack& slack);

} // namespace rangelab::editor
