#pragma once

#include "editor/session/tab.hpp"

#include <rangelab/movement/route.hpp>

#include <map>
#include <vector>

namespace rangelab::editor {

/// A game being played out on a tab's sandbox: whose turn it is, and the moves that can be made.
///
/// Where units stand and what they have spent is in the sandbox's map. Everything is one undoable
/// step there, ends of turns included. A call that throws `Error` has changed nothing.
class Match {
public:
    struct Played {
        Route route;                    ///< As far as the unit got.
        std::vector<UnitId> revealed{}; ///< No longer hidden.
    };

    /// Begins the tab's sandbox, with the selected unit's team to move, or else the first that has
    /// units. The tab must outlive the match. Throws `Error` if the map has no units.
    explicit Match(Tab& tab);

    const TeamId& team_to_move() const { return turn().team; }
    /// From 1; it goes up when the team that started is to move again.
    std::int32_t round() const { return turn().round; }
    /// The units of the team to move, in the map's order. They point into the map.
    std::vector<const Unit*> units_to_move() const;

    /// The unit as it stands, part of the way through its turn or not.
    Mover mover(const UnitId& unit) const;
    /// In this turn.
    bool has_moved(const UnitId& unit) const { return turn().moved.contains(unit); }

    /// Spends the route's points, and takes up the unit's reservation of the cell where it ends.
    /// Throws unless it is that unit's turn and, as far as its team knows, a legal move. One that
    /// runs into hidden units ends at the last legal stop before them, with no points left.
    Played move(const UnitId& unit, const Route& route);
    /// Keeps all other units from stopping on the cell, and releases what the unit had reserved
    /// before. If that was this cell, it is only released.
    void reserve(const UnitId& unit, Cell cell);
    /// The team's move comes back, in place of any `points`, and the next team with units is to
    /// move.
    void end_turn();

private:
    /// What a map has no place for.
    struct TurnState {
        TeamId team;
        std::int32_t round = 1;
        std::map<UnitId, DiagonalParity> moved{};
    };

    const TurnState& turn() const;
    void play(const std::string& label, TurnState next, const MapChange& change);

    Tab& tab_;
    std::vector<TurnState> states_; ///< By the mark of the sandbox's history; the opening first.
};

} // namespace rangelab::editor
