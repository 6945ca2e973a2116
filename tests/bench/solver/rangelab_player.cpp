#include "bench/solver/games.hpp"

#include <rangelab/movement/range_solver.hpp>

namespace rangelab::bench {
namespace {

class RangelabPlayer {
public:
    explicit RangelabPlayer(const Game& game) : game_{&game}, snapshot_{game.scenario} {}

    template <class Visit> void play(Visit visit) {
        const std::vector<Unit>& units = game_->scenario.occupancy.units;
        for (const auto& [unit, move] : game_->queries) {
            if (move) {
                snapshot_ = snapshot_.with_unit_at(units[position_of(move->unit)].id, move->to);
            }
            solver_.solve(snapshot_.mover(units[position_of(unit)].id), {game_->last_turn})
                .for_each([&](Cell cell, Reach reach) {
                    visit(cell, reach.cost.ticks() + reach.turn.number);
                });
        }
    }

private:
    const Game* game_;
    Snapshot snapshot_;
    RangeSolver solver_;
};

} // namespace

std::unique_ptr<Contestant> rangelab_player(const std::vector<Game>& games) {
    return std::make_unique<GameContestant<RangelabPlayer>>(games);
}

} // namespace rangelab::bench
