#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/cost.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace rangelab {

/// Positions in the tables of a snapshot's scenario.
enum class UnitIndex : std::uint32_t {};   ///< In `Occupancy::units`.
enum class ObjectIndex : std::uint32_t {}; ///< In `Occupancy::objects`.
enum class EdgeIndex : std::uint32_t {};   ///< In `Board::edges`.
enum class LinkIndex : std::uint32_t {};   ///< In `Board::links`.

constexpr std::size_t position_of(UnitIndex index) {
    return static_cast<std::size_t>(index);
}
constexpr std::size_t position_of(ObjectIndex index) {
    return static_cast<std::size_t>(index);
}
constexpr std::size_t position_of(EdgeIndex index) {
    return static_cast<std::size_t>(index);
}
constexpr std::size_t position_of(LinkIndex index) {
    return static_cast<std::size_t>(index);
}

/// Whether an even or odd number of diagonals has been taken this turn. It only ever becomes odd
/// under `Diagonal::alternate`, where it makes the next diagonal the dear one.
enum class DiagonalParity : std::uint8_t { even, odd };

struct Step {
    Cell from{};
    Cell to{};
    std::optional<LinkIndex> link{}; ///< The link taken; none for a step to a neighbour.
    DiagonalParity parity = DiagonalParity::even; ///< Before the step.
};

/// What one step costs, item by item. Later releases may add items, so sum them with `total`.
struct StepBill {
    Cost terrain;  ///< The cell entered or the transition's price, before any diagonal factor.
    Cost diagonal; ///< What going diagonally adds.
    Cost allies;
    Cost enemies;
    Cost hazards;
    Cost edge;
    Cost link;
    Cost climb;
    Cost toll;
    Cost drop{};

    Cost total() const {
        return terrain + diagonal + allies + enemies + hazards + edge + link + climb + toll + drop;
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
    transition,  ///< One whose cost is blocked.
    link_barred, ///< The link is for units with other tags, or the unit is large.
    edge_inside, ///< An edge that blocks a large unit would lie inside its body.
    ended,       ///< Whole moves only: an earlier step ended the move, other than by a zone.
};

/// What makes a step the last of its turn.
enum class Ending : std::uint8_t { none, zone, transition, edge, hazard };

/// Where and what a verdict is about. Only the members that bear on it are set.
struct StepCulprit {
    /// The cell at fault: for a large unit, where the part concerned would go. For a zone, the cell
    /// that is in it.
    Cell cell{};
    /// Where that part comes from; for `Refusal::edge_inside`, the edge's other cell.
    Cell from{};
    std::optional<UnitIndex> unit{}; ///< In the way, or exerting the zone.
    std::optional<ObjectIndex> object{};
    std::optional<EdgeIndex> edge{};
};

struct StepVerdict {
    Refusal refusal = Refusal::none;
    StepBill bill{};                              ///< Complete only if the step is allowed.
    DiagonalParity parity = DiagonalParity::even; ///< After the step.
    Ending ending = Ending::none;                 ///< Of an allowed step.
    StepCulprit culprit{};                        ///< Of the refusal, or else of the ending.
    Cell priced_part{}; ///< The cell whose ground is on the bill: `Step::to`, unless it is large.

    bool allowed() const { return refusal == Refusal::none; }
    /// The step is paid for as usual, and leaves no points.
    bool ends_move() const { return ending != Ending::none; }
};

/// A verdict on a place, whichever step leads there.
struct PlaceVerdict {
    Refusal refusal = Refusal::none;
    StepCulprit culprit{};

    bool allowed() const { return refusal == Refusal::none; }
};

} // namespace rangelab
