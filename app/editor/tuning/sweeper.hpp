#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/analysis/sweep.hpp>

namespace rangelab::editor {

/// Sweeps the move or a cost for the selected mover, and previews any value on the canvas.
class Sweeper final : public Feature {
public:
    using Feature::Feature;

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

    Standpoint standpoint() const;

    Job<Inputs, std::vector<analysis::SweepCurve>> curves_{editor().executor(), quick::for_a_panel};
    std::optional<Cost> wanted_;
    Restaging<analysis::Change> preview_;
    std::string title_;
};

/// "1, 2, above 2.5": the first few values at which the curve jumps.
std::string list_jumps(const analysis::SweepCurve& curve);

} // namespace rangelab::editor
