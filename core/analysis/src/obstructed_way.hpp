#pragma once

#include "obstacles.hpp"

#include <optional>
#include <queue>
#include <stop_token>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace rangelab::analysis {

/// A way to a cell that no legal route reaches.
struct ObstructedWay {
    std::vector<Cell> cells;         ///< The start first.
    std::vector<Obstacle> obstacles; ///< In the order met; never empty.
};

/// A mover that may pass anything, at a price: doors and units count for far less than walls.
class Trespasser {
public:
    /// How unlikely an obstacle is to be the one that the designer has in mind.
    using Weight = std::int32_t;
    struct Trespass {
        Weight weight = 0;
        std::optional<Obstacle> obstacle{};
    };

    explicit Trespasser(const Mover& mover);

    const Mover& mover() const { return mover_; }
    /// The same mover with a body of one cell.
    const StepRules& as_one_cell() const { return one_cell_; }

    /// None for a step that is better left out. Only the last may end the move unhindered.
    std::optional<Trespass> judge(const Step& step, bool is_last) const;

    /// The way with the least in it. None if it is not found within a fixed amount of work,
    /// whatever the board's size.
    std::optional<ObstructedWay> way_to(Cell target, const std::stop_token& cancel) const;
    /// Whether the obstacle is a door or a piece, and every way round it runs into walls.
    bool closes_only_way(Cell target, const Obstacle& obstacle,
                         const std::stop_token& cancel) const;

private:
    Weight weight_of(const Obstacle& obstacle) const;
    /// Finds the obstacle's `gap`, and counts the leading parts of the body that are held up.
    Weight blocked_parts(const Step& step, Obstacle& obstacle) const;
    std::optional<ObstructedWay> search(Cell target, std::optional<Culprit> shunned,
                                        const std::stop_token& cancel) const;

    Mover mover_;
    StepRules one_cell_;
};

/// A* by the weight of the obstacles, then by the number of steps. It floods what it can reach
/// freely before it crosses anything, so it should begin on the smaller side of the divide.
class WaySearch {
public:
    /// With no target it spreads from the start over the whole board.
    explicit WaySearch(const Trespasser& trespasser, std::optional<Cell> target = {},
                       bool backwards = false, std::optional<Culprit> shunned = {});

    /// Settles one cell. False once the far end is settled, or nothing is left.
    bool advance();
    std::size_t cells_seen() const { return visits_.size(); }

    /// The way between the start and the target, once it has been found.
    std::optional<ObstructedWay> way() const;
    /// After a search with no target. Cells that lie behind the same `last_obstructed` cell meet
    /// the same obstacles. O(1); none for a cell whose own entry is obstructed.
    std::optional<Cell> last_obstructed(Cell cell) const;
    std::optional<ObstructedWay> way_to(Cell cell) const;

private:
    using Weight = Trespasser::Weight;
    struct Visit {
        Weight weight = 0;
        std::int32_t steps = 0;
        /// Parts equally good ways by where their obstacles are, whichever end the search is from.
        std::uint64_t place_rank = 0;
        Cell parent{};
        std::optional<Obstacle> obstacle{}; ///< Between it and `parent`.
        std::optional<Cell> last_obstructed{};
        bool closed = false;

        auto merit() const { return std::tuple{weight, steps, place_rank}; }
    };
    /// Weight, estimated steps in all, place rank, estimated steps left.
    using Key = std::tuple<Weight, std::int32_t, std::uint64_t, std::int32_t, Cell>;

    std::optional<Visit> visit_by(const Step& step, bool is_last) const;
    /// The best way to end on `cell`, where a last step that ends the move is no obstacle.
    std::optional<Visit> arrival_at(Cell cell) const;
    void offer(Cell cell, const Visit& visit);
    std::optional<ObstructedWay> way_from(Cell cell, const Visit& last) const;

    const Trespasser* trespasser_;
    std::optional<Cell> target_;
    bool backwards_;
    Cell root_;
    std::optional<Cell> goal_;
    std::optional<Culprit> shunned_;
    std::unordered_map<Cell, Visit> visits_;
    std::priority_queue<Key, std::vector<Key>, std::greater<>> open_;
};

} // namespace rangelab::analysis
