#pragma once

#include "bench/solver/contestant.hpp"

#include <rangelab/board/turn.hpp>

#include <optional>

namespace rangelab::bench {

/// Queries as a game makes them: by a unit's id, looking at every cell reached, while units move.
struct Game {
    struct Move {
        UnitIndex unit{};
        Cell to;
    };
    struct Query {
        UnitIndex unit{};
        std::optional<Move> after{}; ///< Made first.
    };

    Scenario scenario;
    std::vector<Query> queries{}; ///< After the last, every unit is back where it began.
    Turn last_turn{};
};

struct GameCase {
    std::string name;
    std::function<std::vector<Game>()> make;
};

std::vector<GameCase> game_cases();

/// The games outlive the contestants.
std::unique_ptr<Contestant> rangelab_player(const std::vector<Game>& games);
std::unique_ptr<Contestant> textbook_player(const std::vector<Game>& games);

/// A contestant from a `Player(const Game&)` whose `play(visit)` calls `visit(Cell, number)`, with
/// the cost in ticks plus the turn, for each cell that each query reaches.
template <class Player> class GameContestant final : public Contestant {
public:
    explicit GameContestant(const std::vector<Game>& games)
        : players_(games.begin(), games.end()) {}

    Digest run() override { return digest_by<&Digest::add_quickly>(); }
    Digest answers() override { return digest_by<&Digest::add>(); }

private:
    template <auto Add> Digest digest_by() {
        Digest digest;
        for (Player& player : players_) {
            player.play([&](Cell cell, std::int64_t number) { (digest.*Add)(cell, number); });
        }
        return digest;
    }

    std::vector<Player> players_;
};

} // namespace rangelab::bench
