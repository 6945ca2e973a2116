#pragma once

#include <rangelab/board/scenario.hpp>
#include <rangelab/movement/step.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace rangelab {

class Snapshot;

namespace detail {
class SnapshotIndex;
struct ResolvedProfile;

/// Who is asking, as positions in a `SnapshotIndex`.
struct Identity {
    static constexpr std::uint32_t nobody = 0xFFFF'FFFF;

    std::uint32_t profile = 0;
    std::uint32_t team = nobody;
    std::uint32_t unit = nobody;
    std::uint16_t size = 0;   ///< Replaces its own, unless it is 0.
    bool sees_hidden = false; ///< Only to judge a move: no search asks so.

    friend bool operator==(const Identity&, const Identity&) = default;
};
} // namespace detail

/// What a unit is to a mover.
enum class Relation : std::uint8_t { self, ally, enemy };

/// The one judge of steps and stops, for one unit or probe in one `Snapshot`. Ranges, routes, move
/// validation and explanations all answer to it.
///
/// Immutable and cheap to copy; it keeps its snapshot alive. A cell stands for the whole body that
/// is `at` it. Each call is O(1) for each part, plus the occupants close by.
class StepRules {
public:
    /// Made by `Snapshot`.
    StepRules(std::shared_ptr<const detail::SnapshotIndex> index, detail::Identity identity)
        : index_{std::move(index)}, identity_{identity} {}

    /// Whether the step is legal and what it costs, whatever the budget.
    StepVerdict judge_step(const Step& step) const;
    /// Whether a move that has entered `cell` may end there.
    Refusal judge_stop(Cell cell) const;
    /// The same, with the culprit.
    PlaceVerdict stop_verdict(Cell cell) const;
    /// What keeps the unit out of `cell` by any step, if anything: the rim, the ground, an
    /// occupant.
    PlaceVerdict entry_verdict(Cell cell) const;
    /// Whether the unit on `cell` is in an enemy's zone of control; never under
    /// `ZoneOfControl::none`.
    bool in_zone(Cell cell) const;
    /// The enemies whose zone that is, in file order.
    std::vector<UnitIndex> zone_holders(Cell cell) const;
    /// Whether every step into `cell` ends the turn's move. For one step, ask its verdict.
    bool halts_at(Cell cell) const;

    /// Calls `visit(Step)` for each step out of `cell` that stays on the board, legal or not: to
    /// the neighbours in their order, then along links in file order.
    template <class Visit> void for_each_step_from(Cell cell, Visit visit) const {
        for (const Cell next : neighbours_on_board(cell)) {
            visit(Step{.from = cell, .to = next});
        }
        for (const Step& step : links_from(cell)) {
            visit(step);
        }
    }
    /// The same for the steps into `cell`. Of equally cheap ways in, routes take the first.
    template <class Visit> void for_each_step_into(Cell cell, Visit visit) const {
        for (const Cell previous : neighbours_on_board(cell)) {
            visit(Step{.from = previous, .to = cell});
        }
        for (const Step& step : links_into(cell)) {
            visit(step);
        }
    }

    /// The same unit with a body of another size. Throws `Error` past `limits::unit_size`.
    StepRules as_size(std::int32_t size) const;

    /// Null for a probe. The snapshot owns it.
    const Unit* unit() const;
    std::optional<UnitIndex> unit_index() const;
    /// The profile that it moves by, as the map states it.
    const Profile& profile() const;
    Relation relation_to(UnitIndex other) const;
    /// False for a hidden unit that is not its ally: for this mover, that one is not there.
    bool sees(UnitIndex other) const;
    /// The entry of its profile's `meets` that counts for another unit; null if none fits.
    const Meeting* meeting_with(UnitIndex other) const;
    /// The cells that it would cover on `cell`.
    Body body_at(Cell cell) const;
    /// The other units that it would meet on `cell`, in file order.
    std::vector<UnitIndex> units_met_at(Cell cell) const;

    /// What its profile pays to enter a terrain; `TerrainIndex::none` is the void.
    Cost terrain_cost(TerrainIndex terrain) const;
    /// The same for the terrain of one cell.
    Cost ground_cost(Cell cell) const;
    /// What its profile pays to cross an edge, when that applies.
    Cost edge_cost(EdgeIndex edge) const;
    /// The transition that counts for a step between two cells, if any. The snapshot owns it.
    const Transition* transition_between(Cell from, Cell to) const;

    /// The map's rules with the profile's laid over them.
    const Rules& rules() const;
    /// See `Snapshot::scenario`.
    const Scenario& scenario() const;
    Snapshot snapshot() const;

    /// For Rangelab's own kernels and analyses; not part of the stable interface.
    const std::shared_ptr<const detail::SnapshotIndex>& detail_index() const { return index_; }
    detail::Identity detail_identity() const { return identity_; }

private:
    Neighbours neighbours_on_board(Cell cell) const;
    std::span<const Step> links_from(Cell cell) const;
    std::span<const Step> links_into(Cell cell) const;

    std::shared_ptr<const detail::SnapshotIndex> index_;
    detail::Identity identity_;
};

} // namespace rangelab
