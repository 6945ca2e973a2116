#pragma once

#include "render/geometry.hpp"
#include "render/view.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/analysis/check.hpp>
#include <rangelab/analysis/comparison.hpp>
#include <rangelab/analysis/explanation.hpp>
#include <rangelab/analysis/game_dump.hpp>
#include <rangelab/analysis/influence.hpp>
#include <rangelab/analysis/mobility.hpp>
#include <rangelab/analysis/search_playback.hpp>
#include <rangelab/analysis/threat.hpp>

#include <memory>
#include <rangelab/base/task.hpp>

namespace rangelab::render {

/// A range, with the figures about it that would otherwise take a pass over it every frame.
struct MeasuredRange : RangeSummary {
    MeasuredRange(Mover moved, RangeField range);

    Mover mover;
    RangeField field;
};

struct CheckedExpectation {
    io::Expectation expectation;
    analysis::Outcome outcome;
};

/// A unit on its way between cells.
struct UnitInMotion {
    UnitId unit{};
    WorldPoint at{};
};

/// The derived data that overlays draw. Any of it may be missing. Cheap to copy, and safe to hand
/// between threads.
struct Readings {
    template <class T> using Shared = std::shared_ptr<const T>;

    // Worked out by the pieces, and drawn when the view has their overlay on.
    Shared<MeasuredRange> range{};
    Shared<MeasuredRange> whole_field{};
    Shared<Route> route{};
    Shared<analysis::Explanation> explanation{};
    Shared<analysis::AttackField> attack{};
    Shared<CellSet> firing_positions{}; ///< From which the target can be struck.
    Shared<analysis::AttackField> firing{};
    Shared<CellSet> zone{};
    Shared<analysis::ThreatMap> threat_to_mover{};
    Shared<analysis::ThreatMap> threat{}; ///< That, or the one from `View::danger_team`.
    Shared<analysis::InfluenceMap> influence{};
    Shared<std::vector<analysis::ScoredCell>> best_cells{};
    Shared<analysis::MobilityMap> mobility{};

    // Set by the caller, and drawn whenever they are there.
    Shared<analysis::RangeDiff> comparison{};
    Shared<analysis::CellMap<analysis::Mismatch>> mismatches{};
    Shared<analysis::SearchFrame> search{}; ///< Takes the place of the range and the route.
    Shared<std::vector<CheckedExpectation>> expectations{}; ///< Needs its overlay on.
    Shared<std::vector<io::NamedRegion>> regions{};
    Shared<std::vector<io::Note>> notes{};
    std::optional<UnitInMotion> moving{};
};

/// The probe's or the unit's, or else the map's first.
ProfileId profile_of(const Scenario& scenario, const Who& who);
/// The one that the view chooses, or else the mover's.
ProfileId mobility_profile_of(const Scenario& scenario, const View& view);
/// The view's unit or probe, with the view's move. None if the snapshot does not have it.
std::optional<Mover> mover_of(const Snapshot& snapshot, const View& view);

/// Every piece that the view needs.
base::Task<Readings> read_in_slices(Snapshot snapshot, View view, std::stop_token cancel = {});
Readings read_all(const Snapshot& snapshot, const View& view, const base::Progress& progress = {});

} // namespace rangelab::render
