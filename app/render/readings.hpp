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

namespace rangelab::render {

/// A range, with the figures about it that would otherwise take a pass over it every frame.
struct MeasuredRange {
    explicit MeasuredRange(RangeField range);

    RangeField field;
    Cost dearest{};        ///< The highest cost of any cell.
    Turn last_turn{};      ///< The latest turn of any cell.
    std::size_t stops = 0; ///< Cells that are places to stop, the start included.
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

    // Worked out by `read_piece`, and drawn when the view has their overlay on.
    Shared<MeasuredRange> range{};
    Shared<MeasuredRange> whole_field{};
    Shared<Route> route{};
    Shared<analysis::Explanation> explanation{};
    Shared<analysis::AttackField> attack{};
    Shared<analysis::CellSet> firing_positions{}; ///< From which the target can be struck.
    Shared<analysis::AttackField> firing{};
    Shared<analysis::CellSet> zone{};
    Shared<analysis::ThreatMap> threat{};
    Shared<analysis::InfluenceMap> influence{};
    Shared<std::vector<analysis::ScoredCell>> best_cells{};
    Shared<analysis::MobilityMap> mobility{};

    // Set by the caller, and drawn whenever they are there.
    Shared<analysis::RangeDiff> comparison{};
    Shared<analysis::CellMap<analysis::Mismatch>> mismatches{};
    Shared<analysis::SearchFrame> search{}; ///< Takes the place of the range and the route.
    Shared<std::vector<CheckedExpectation>> expectations{}; ///< Needs its overlay on.
    Shared<std::vector<io::Note>> notes{};
    std::optional<UnitInMotion> moving{};
};

/// The members of `Readings` that follow from a snapshot and a view.
enum class Piece : std::uint8_t {
    range,
    whole_field,
    route,
    explanation,
    attack,
    firing_positions,
    firing,
    zone,
    threat,
    influence,
    best_cells,
    mobility,
};
inline constexpr std::size_t piece_count = static_cast<std::size_t>(Piece::mobility) + 1;

/// The probe's or the unit's, or else the map's first.
ProfileId profile_of(const Scenario& scenario, const Who& who);
/// The view's unit or probe, with the view's move. None if the snapshot does not have it.
std::optional<Mover> mover_of(const Snapshot& snapshot, const View& view);

/// Whether the view draws the piece or needs it for another. The range is needed whenever there is
/// a mover.
bool is_needed(Piece piece, const View& view);
/// The view with everything that the piece does not depend on reset. For one snapshot, equal inputs
/// give an equal piece, so this is the key to cache it by.
View inputs_of(Piece piece, const View& view);
/// Whether the piece is worked out from `Readings::range`. No piece needs any other.
bool reads_range(Piece piece);

/// Sets one member of `readings`, to null if there is nothing to show. If the piece `reads_range`,
/// that member must be up to date. Throws `Cancelled` when asked to.
void read_piece(Piece piece, const Snapshot& snapshot, const View& view, Readings& readings,
                RangeSolver& solver, const base::Progress& progress = {});
/// Copies one member. Copying from `Readings{}` clears it.
void copy_piece(Piece piece, const Readings& from, Readings& to);

/// Every piece that the view needs.
Readings read_all(const Snapshot& snapshot, const View& view, const base::Progress& progress = {});

} // namespace rangelab::render
