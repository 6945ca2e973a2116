#pragma once

#include "hasty_search.hpp"

#include <rangelab/movement/range_solver.hpp>

namespace rangelab::analysis {

/// A game that might have made the dump: its map, and what its code does wrong. With nothing
/// changed, it is Rangelab.
struct ImaginedGame {
    enum class Itself : std::uint8_t { absent, ally, enemy, wall };

    Mover mover; ///< For a team's threat, any of its units.
    StepFaults steps{};
    Debt debt = Debt::forgiven;
    std::optional<Haste> haste{};
    NeighbourOrder order{};         ///< Of a hasty search; empty to infer it from the dump.
    bool misjudges_budget = false;  ///< Its comparison is wrong where the two sides are equal.
    Itself itself = Itself::absent; ///< What a unit takes its own body for.
    bool start_is_taken = false;    ///< It may not stop where it stands.
    bool swaps_start = false;       ///< x and y.
    bool swaps_result = false;
    bool strikes_in_passing = false;
};

/// Whose ranges make up a dump of that kind. The mover comes first.
std::vector<Mover> movers_behind(DumpKind kind, const Mover& mover);

/// The mover, with another unit on the board: one of its own team, or an enemy.
Mover with_phantom(const Mover& mover, const Body& body, Relation relation, bool has_zone = true);
bool is_phantom(const Unit& unit);

/// Plays imagined games, to see what they would dump.
class GamePlayer {
public:
    /// The evidence must outlive it.
    GamePlayer(const Evidence& evidence, std::stop_token cancel)
        : evidence_{&evidence}, options_{evidence.last_turn(), std::move(cancel)} {}

    /// Throws `Error` for a game that cannot be, such as one whose unit starts off the board.
    Listing play(const ImaginedGame& game);
    RangeField solve(const Mover& mover) { return solver_.solve(mover, options_); }
    /// The cells that it has gone through, as a measure of time that is the same on every machine.
    std::size_t effort() const { return effort_; }

private:
    Listing range_of(const ImaginedGame& game, Mover mover);
    Listing search(const ImaginedGame& game, const Mover& mover);
    Listing threat_of(const ImaginedGame& game);

    const Evidence* evidence_;
    RangeOptions options_;
    RangeSolver solver_;
    std::size_t effort_ = 0;
};

} // namespace rangelab::analysis
