#pragma once

#include <rangelab/board/scenario.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace rangelab {

namespace detail {
class SnapshotIndex;
struct ResolvedProfile;

/// Who is asking, as positions in a `SnapshotIndex`.
struct Identity {
    static constexpr std::uint32_t nobody = 0xFFFF'FFFF;

    std::uint32_t profile = 0;
    std::uint32_t team = nobody;
    std::uint32_t unit = nobody;
};
} // namespace detail

/// A position in `Board::links`.
enum class LinkIndex : std::uint32_t {};

/// Whether an even or odd number of diagonals has been taken this turn. It only ever becomes odd
/// under `Diagonal::alternate`, where it makes the next diagonal the dear one.
enum class DiagonalParity : std::uint8_t { even, odd };

struct Step {
    Cell from{};
    Cell to{};
    std::optional<LinkIndex> link{}; ///< The link taken; none for a step to a neighbour.
    DiagonalParity parity = DiagonalParity::even; ///< Before the step.
};

/// What one step costs, item by item.
struct StepBill {
    Cost terrain;  ///< The cell entered, before any diagonal factor.
    Cost diagonal; ///< What going diagonally adds.
    Cost allies;
    Cost enemies;
    Cost hazards;
    Cost edge;
    Cost link;
    Cost climb;
    Cost toll;

    Cost total() const {
        return terrain + diagonal + allies + enemies + hazards + edge + link + climb + toll;
    }
};

/// Why a step, a stop or a whole move is not allowed. Later releases may add reasons.
enum class Refusal : std::uint8_t {
    none,
    not_a_step, ///< Neither neighbours nor linked, off the board, or not from the start.
    void_cell,
    terrain,
    ally,
    enemy,
    blocker,
    hazard, ///< One whose cost is blocked.
    edge,
    link, ///< One whose cost is blocked.
    corner,
    climb,
    drop,
    zone,        ///< A zone of control ended the move or forbids the step.
    reservation, ///< Stops only.
    no_stop,     ///< Stops only.
    budget,      ///< Whole moves only.
};

struct StepVerdict {
    Refusal refusal = Refusal::none;
    StepBill bill{};                              ///< Complete only if the step is allowed.
    DiagonalParity parity = DiagonalParity::even; ///< After the step.

    bool allowed() const { return refusal == Refusal::none; }
};

/// The one judge of steps and stops, for one unit or probe in one `Snapshot`. Ranges, routes, move
/// validation and explanations all answer to it.
///
/// Immutable and cheap to copy; it keeps its snapshot alive. Each call is O(1) plus the occupants
/// of the cells involved.
class StepRules {
public:
    /// Made by `Snapshot`.
    StepRules(std::shared_ptr<const detail::SnapshotIndex> index, detail::Identity identity);

    /// Whether the step is legal and what it costs, whatever the budget.
    StepVerdict judge_step(const Step& step) const;
    /// Whether a move that has entered `cell` may end there.
    Refusal judge_stop(Cell cell) const;
    /// Whether `cell` is in an enemy's zone of control; never under `ZoneOfControl::none`.
    bool in_zone(Cell cell) const;
    /// Whether entering `cell` ends the turn's move.
    bool halts_at(Cell cell) const;

    /// The map's rules with the profile's laid over them.
    const Rules& rules() const;
    const Scenario& scenario() const;

    /// For Rangelab's own kernels and analyses; not part of the stable interface.
    const std::shared_ptr<const detail::SnapshotIndex>& detail_index() const { return index_; }
    detail::Identity detail_identity() const { return identity_; }

private:
    std::shared_ptr<const detail::SnapshotIndex> index_;
    detail::Identity identity_;
};

} // namespace rangelab
