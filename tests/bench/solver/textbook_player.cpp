#include "bench/solver/games.hpp"

#include <map>
#include <queue>
#include <utility>

namespace rangelab::bench {
namespace {

/// A cell's position in the board grown by one, plus that area for each state before its own.
using State = std::uint32_t;
using Price = std::uint32_t;

class Frame {
public:
    explicit Frame(const Game& game) : rect_{game.scenario.board.bounds().grown(1)} {}

    State width() const { return static_cast<State>(rect_.width); }
    State area() const { return static_cast<State>(rect_.area()); }
    State state_of(Cell cell) const { return static_cast<State>(rect_.index_of(cell)); }
    Cell cell_of(State state) const {
        return {rect_.origin.x + static_cast<std::int32_t>(state % width()),
                rect_.origin.y + static_cast<std::int32_t>(state / width())};
    }

private:
    CellRect rect_;
};

/// Dijkstra's search as a careful game programmer writes it: `std::priority_queue`, flat arrays,
/// generation stamps, and no allocation once the queue has grown.
class Dijkstra {
public:
    explicit Dijkstra(State states) : labels_(states) {}

    /// `expand(state, cost, relax)` is called once for each state, and calls `relax(next, total)`.
    template <class Expand> void run(std::span<const State> starts, Expand expand) {
        const std::uint32_t generation = ++generation_;
        for (const State start : starts) {
            labels_[start] = {generation, 0, start};
            queue_.emplace(0, start);
        }
        while (!queue_.empty()) {
            const Price cost = queue_.top().first;
            const State state = queue_.top().second;
            queue_.pop();
            if (cost > labels_[state].cost) {
                continue;
            }
            expand(state, cost, [&](State next, Price total) {
                if (Label& label = labels_[next];
                    label.generation != generation || total < label.cost) {
                    label = {generation, total, state};
                    queue_.emplace(total, next);
                }
            });
        }
    }

private:
    struct Label {
        std::uint32_t generation = 0;
        Price cost = 0;
        State predecessor = 0;
    };
    using Entry = std::pair<Price, State>;

    std::vector<Label> labels_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
    std::uint32_t generation_ = 0;
};

/// Four-way ground under the default rules: a price and a team for each cell, kept up as units
/// move.
class PlainPlayer {
public:
    explicit PlainPlayer(const Game& game)
        : game_{&game}, frame_{game}, search_{frame_.area()}, ground_(frame_.area()),
          seen_(frame_.area()), budget_{static_cast<Price>(
                                    game.scenario.profiles.front().move.value_or(Cost{}).ticks())} {
        for (const Cell cell : game.scenario.board.bounds()) {
            const Cost cost = game.scenario.board.terrain_at(cell)->cost;
            ground_[frame_.state_of(cell)].price =
                cost.is_finite() ? static_cast<std::uint16_t>(cost.ticks()) : 0;
        }
        for (const Unit& unit : game.scenario.occupancy.units) {
            places_.push_back(frame_.state_of(unit.at));
            ground_[places_.back()].team =
                unit.team == game.scenario.occupancy.units.front().team ? 1 : 2;
        }
    }

    static bool can_play(const Game& game) {
        const Scenario& scenario = game.scenario;
        const auto is_plain = [](const Unit& unit) {
            return unit == Unit{unit.id, unit.at, unit.team, unit.profile};
        };
        return scenario.board.grid == Grid::square4 && scenario.rules == Rules{} &&
               scenario.profiles.size() == 1 && scenario.transitions.empty() &&
               scenario.board.edges.empty() && scenario.board.links.empty() &&
               scenario.occupancy.objects.empty() &&
               std::ranges::all_of(scenario.occupancy.units, is_plain);
    }

    template <class Visit> void play(Visit visit) {
        for (const auto& [unit, move] : game_->queries) {
            if (move) {
                State& place = places_[position_of(move->unit)];
                const State to = frame_.state_of(move->to);
                std::swap(ground_[to].team, ground_[std::exchange(place, to)].team);
            }
            const State start = places_[position_of(unit)];
            if (game_->last_turn == Turn{}) {
                search({&start, 1}, start, [&](State state, Price cost) {
                    visit(frame_.cell_of(state), cost + 1);
                    return true;
                });
            } else {
                play_turns(start, visit);
            }
        }
    }

private:
    struct Ground {
        std::uint16_t price = 0; ///< Ticks; 0 for a wall.
        std::uint16_t team = 0;
    };

    /// `arrive(state, cost)` says whether to go on from there.
    template <class Arrive> void search(std::span<const State> starts, State home, Arrive arrive) {
        const int enemy = 3 - ground_[home].team;
        const State width = frame_.width();
        const Price budget = budget_;
        search_.run(starts, [&](State state, Price cost, auto relax) {
            if (!arrive(state, cost)) {
                return;
            }
            for (const State next : {state - 1, state + 1, state - width, state + width}) {
                if (const auto [price, team] = ground_[next];
                    price != 0 && team != enemy && cost + price <= budget) {
                    relax(next, cost + price);
                }
            }
        });
    }

    /// Each turn starts from the stops that the last one found, and passes through no earlier stop.
    template <class Visit> void play_turns(State start, Visit& visit) {
        const std::uint32_t query = ++queries_;
        stops_.assign(1, start);
        for (Turn turn; turn <= game_->last_turn; ++turn.number) {
            starts_.swap(stops_);
            stops_.clear();
            search(starts_, start, [&](State state, Price cost) {
                const bool may_stop = ground_[state].team == 0;
                if (std::exchange(seen_[state], query) == query) {
                    return cost == 0 || !may_stop;
                }
                visit(frame_.cell_of(state), std::int64_t{cost} + turn.number);
                if (may_stop) {
                    stops_.push_back(state);
                }
                return true;
            });
        }
    }

    const Game* game_;
    Frame frame_;
    Dijkstra search_;
    std::vector<Ground> ground_;
    std::vector<std::uint32_t> seen_;
    Price budget_;
    std::vector<State> places_; ///< By unit.
    std::vector<State> starts_;
    std::vector<State> stops_;
    std::uint32_t queries_ = 0;
};

/// Any rules, for one turn on a board where nothing moves. Every legal step is priced beforehand,
/// so the rules cost it nothing but their states: even parity, odd parity, and the move ended.
class ArcPlayer {
public:
    explicit ArcPlayer(const Game& game)
        : game_{&game}, frame_{game}, search_{3 * frame_.area()}, seen_(frame_.area()) {
        const Snapshot snapshot{game.scenario};
        for (std::uint32_t unit = 0; unit < snapshot.unit_count(); ++unit) {
            const Mover mover = snapshot.mover_of(UnitIndex{unit});
            detail::Identity who = mover.step_rules.detail_identity();
            const Rules& rules = mover.step_rules.rules();
            if (mover.body().size == 1 && !rules.zoc_ally_lifts &&
                game.scenario.occupancy.objects.empty()) {
                who.unit = detail::Identity::nobody; // Team mates share their arcs.
            }
            const auto [graph, is_new] = graphs_.try_emplace({who.profile, who.team, who.unit});
            if (is_new) {
                graph->second = graph_of({snapshot.detail_index(), who});
            }
            const auto budget = static_cast<Price>(mover.budget().ticks());
            const Price if_first =
                rules.last_step == LastStep::first && mover.spent == Cost{} && budget > 0 ? 1 : 0;
            units_.push_back({&graph->second, frame_.state_of(mover.start), budget,
                              rules.last_step == LastStep::any ? budget : if_first});
        }
    }

    template <class Visit> void play(Visit visit) {
        const State area = frame_.area();
        for (const Game::Query& query : game_->queries) {
            const Walker unit = units_[position_of(query.unit)];
            const std::uint32_t stamp = ++queries_;
            search_.run({&unit.start, 1}, [&](State state, Price cost, auto relax) {
                const State cell =
                    state - (state >= area ? area : 0) - (state >= 2 * area ? area : 0);
                if (std::exchange(seen_[cell], stamp) != stamp) {
                    visit(frame_.cell_of(cell), cost + 1);
                }
                const Graph& graph = *unit.graph;
                for (State arc = graph.first_arc[state]; arc < graph.first_arc[state + 1]; ++arc) {
                    if (const auto [next, price] = graph.arcs[arc];
                        cost + price <= unit.budget || cost < unit.overdraws_below) {
                        relax(next, cost + price);
                    }
                }
            });
        }
    }

private:
    struct Graph {
        std::vector<State> first_arc;
        std::vector<std::pair<State, Price>> arcs;
    };
    struct Walker {
        const Graph* graph;
        State start;
        Price budget;
        Price overdraws_below;
    };

    Graph graph_of(const StepRules& rules) const {
        Graph graph;
        const State area = frame_.area();
        const State going_on = rules.rules().diagonal.alternates() ? 2 * area : area;
        for (State state = 0; state <= 3 * area; ++state) {
            graph.first_arc.push_back(static_cast<State>(graph.arcs.size()));
            if (state >= going_on) {
                continue;
            }
            rules.for_each_step_from(frame_.cell_of(state % area), [&](Step step) {
                step.parity = static_cast<DiagonalParity>(state / area);
                if (const StepVerdict verdict = rules.judge_step(step); verdict.allowed()) {
                    const State layer =
                        verdict.ends_move() ? 2 : static_cast<State>(verdict.parity);
                    graph.arcs.emplace_back(layer * area + frame_.state_of(step.to),
                                            static_cast<Price>(verdict.bill.total().ticks()));
                }
            });
        }
        return graph;
    }

    const Game* game_;
    Frame frame_;
    Dijkstra search_;
    std::vector<std::uint32_t> seen_;
    std::map<std::array<std::uint32_t, 3>, Graph> graphs_;
    std::vector<Walker> units_;
    std::uint32_t queries_ = 0;
};

} // namespace

std::unique_ptr<Contestant> textbook_player(const std::vector<Game>& games) {
    if (PlainPlayer::can_play(games.front())) {
        return std::make_unique<GameContestant<PlainPlayer>>(games);
    }
    return std::make_unique<GameContestant<ArcPlayer>>(games);
}

} // namespace rangelab::bench
