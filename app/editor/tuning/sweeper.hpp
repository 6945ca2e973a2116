#pragma once

#include "editor/tuning/tuned_game.hpp"

#include <rangelab/analysis/sweep.hpp>

namespace rangelab::editor {

/// Sweeps the move or a cost for the selected mover, and previews any value on the canvas.
class Sweeper final : public Feature {
public:
    /// A value that can be picked, and whether every expectation of the game holds with it.
    struct Trial {
        Cost value;
        bool passes = false;
    };

    Sweeper(Editor& editor, TunedGame& game) : Feature{editor}, game_{game} {}

    /// Always valid for the map on show.
    analysis::Sweep sweep() const;
    /// Starts from an interval that suits the terrain's cost, or the move if there is no terrain.
    void choose(const std::optional<TerrainId>& terrain);
    /// The prices other than a terrain's that can be swept for the mover; none without one.
    std::vector<analysis::SweepSubject> prices() const;
    /// The one of them that is swept, if any is.
    std::optional<analysis::SweepSubject> chosen_price() const;
    void choose_price(const analysis::SweepSubject& price);
    /// Each drags the other end along if they would cross.
    void set_from(Cost from);
    void set_to(Cost to);

    std::optional<Mover> mover() const { return standpoint().mover(); }
    /// What the mover has now.
    Cost current_value() const;
    /// Null without a mover, and until they are ready.
    std::shared_ptr<const std::vector<analysis::SweepCurve>> curves();
    /// From the least value up. Null without a mover or expectations, and until they are ready.
    std::shared_ptr<const std::vector<Trial>> trials();
    JobControl& job() { return curves_; }

    /// A round value that far, from 0 to 1, through the interval.
    Cost value_at(double share) const;
    /// For the next picture only, so a plot that is no longer drawn leaves no preview behind.
    void preview(Cost value) { wanted_ = value; }
    void adopt(Cost value);

    void stage_preview(Stage& stage) override;
    void annotate(Picture& picture) override;

private:
    struct Inputs {
        Standpoint standpoint;
        analysis::Sweep sweep;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    struct TrialInputs {
        Inputs swept;
        TunedGame::Shared maps;
        io::VariantId variant;

        friend bool operator==(const TrialInputs&, const TrialInputs&) = default;
    };

    Standpoint standpoint() const;
    static base::Task<std::vector<Trial>> try_values(const TrialInputs& inputs,
                                                     const base::Progress& progress);

    TunedGame& game_;
    Job<TrialInputs, std::vector<Trial>> trials_{editor().executor(), quick::for_a_panel};
    Job<Inputs, std::vector<analysis::SweepCurve>> curves_{editor().executor(), quick::for_a_panel};
    std::optional<Cost> wanted_;
    Restaging<analysis::Change> preview_;
    std::string title_;
};

/// The position of the first of each run of trials that pass, and of the one past its last.
std::vector<std::pair<std::size_t, std::size_t>>
passing_runs(std::span<const Sweeper::Trial> trials);
/// "2 to 3.5 and 6".
std::string list_passing(std::span<const Sweeper::Trial> trials);

/// "1, 2, above 2.5": the first few values at which the curve jumps.
std::string list_jumps(const analysis::SweepCurve& curve);

} // namespace rangelab::editor
