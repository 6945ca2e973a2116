#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// The map as it was when the designer pinned it.
struct Baseline {
    SnapshotKey state;

    friend bool operator==(const Baseline&, const Baseline&) = default;
};

using io::NobodyHidden;
using io::OtherPolicy;

/// What the range is held against, if anything.
using Rival = std::variant<std::monostate, Baseline, ProfileId, OtherPolicy, NobodyHidden>;

struct CompareSettings {
    Rival rival{};
    bool side_by_side = false;

    friend bool operator==(const CompareSettings&, const CompareSettings&) = default;
};

/// Shows how the range differs from a rival's. A baseline counts as the state before, and the map
/// as the state after; another profile or policy is the state after.
class Comparer final : public Feature {
public:
    using Feature::Feature;

    CompareSettings& settings() const;
    bool is_on() const { return !std::holds_alternative<std::monostate>(settings().rival); }
    void pin_baseline();
    /// These start from a rival that differs from the mover.
    void compare_profiles();
    void compare_policies(std::string_view key);

    /// The comparison in the form that a scene keeps, if there is one. A baseline is left empty.
    std::optional<io::SavedComparison> saved() const;
    /// Null unless that is the rival.
    const Scenario* baseline() const;

    /// "Since the baseline", "As cavalry", "Allies: block the way".
    std::string caption() const;
    /// The selected mover's; none while it is worked out, or if either side lacks the mover.
    std::optional<analysis::ShiftCounts> counts() const;
    /// Every unit's; null while they are worked out. Not for another profile.
    std::shared_ptr<const std::vector<analysis::UnitDiff>> unit_diffs();

    void update() override;
    void annotate(Picture& picture) override;
    std::optional<Picture> beside() override { return rival_; }

private:
    using Ranges = std::array<std::shared_ptr<const render::MeasuredRange>, 2>;

    bool is_baseline() const { return std::holds_alternative<Baseline>(settings().rival); }
    Stage rival_of(Stage stage);

    Restaging<std::pair<Rival, render::Who>> restaged_;
    Restaging<TeamId> known_; ///< The baseline, as the picture's viewer knew it.
    LiveReadings live_{editor().executor()};
    std::optional<Picture> rival_;
    Job<Ranges, analysis::RangeDiff> diff_{editor().executor(), quick::for_a_panel};
    Job<std::array<SnapshotKey, 2>, std::vector<analysis::UnitDiff>> units_{editor().executor(),
                                                                            quick::for_a_panel};
    std::shared_ptr<const analysis::RangeDiff> shown_;
};

} // namespace rangelab::editor
