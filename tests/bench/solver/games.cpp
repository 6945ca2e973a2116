#include "bench/solver/games.hpp"

#include "bench/boards.hpp"
#include "maps/catalogue.hpp"

#include <utility>

namespace rangelab::bench {
namespace {

using Variation = std::function<void(Game&, test::Dice&)>;

/// 60% of cost 1, 20% of cost 2, 8% of cost 3 and 12% walls. Each unit asks once; teams alternate.
Game game_on(std::int32_t side, std::size_t units, std::int32_t move, test::Dice& dice) {
    Game game{open_ground(side)};
    for (const Cell cell : game.scenario.board.bounds()) {
        const std::int32_t roll = dice.between(1, 100);
        const auto terrain =
            std::ranges::count_if(std::array{60, 80, 88}, [&](int top) { return roll > top; });
        game.scenario.board.tiles.set_terrain(cell,
                                              terrain_index(static_cast<std::size_t>(terrain)));
    }
    game.scenario.profiles.front().move = Cost::points(move);
    add_units(game.scenario, units, two_teams(), dice);
    for (std::uint32_t unit = 0; unit < units; ++unit) {
        game.queries.push_back({UnitIndex{unit}});
    }
    return game;
}

GameCase small_games(std::string name, Variation vary, std::int32_t side = 32,
                     std::int32_t move = 6) {
    return {std::move(name), [vary = std::move(vary), side, move] {
                test::Dice dice{6};
                std::vector<Game> games;
                while (games.size() < 32) {
                    vary(games.emplace_back(game_on(side, 20, move, dice)), dice);
                }
                return games;
            }};
}

GameCase under_rules(std::string name, RuleOverrides rules, Grid grid = Grid::square4) {
    return small_games(std::move(name), [=](Game& game, test::Dice& /*dice*/) {
        game.scenario.board.grid = grid;
        game.scenario.rules = overridden({}, rules);
    });
}

/// Each unit in turn asks after the one before it has moved. Then the moves are taken back.
void add_moves(Game& game, test::Dice& dice) {
    std::vector<Unit> units = game.scenario.occupancy.units;
    const Board& board = game.scenario.board;
    const auto query_after = [&](Game::Move move) {
        return Game::Query{static_cast<UnitIndex>((position_of(move.unit) + 1) % units.size()),
                           move};
    };
    std::vector<Game::Query> back;
    game.queries.clear();
    while (back.size() < 2 * units.size()) {
        const auto mover = static_cast<UnitIndex>(back.size() % units.size());
        Cell& at = units[position_of(mover)].at;
        const Cell to = dice.cell_in(CellRect{at, 1, 1}.grown(3).intersection(board.bounds()));
        if (board.terrain_at(to)->cost.is_finite() &&
            std::ranges::count(units, to, &Unit::at) == 0) {
            back.push_back(query_after({mover, std::exchange(at, to)}));
            game.queries.push_back(query_after({mover, to}));
        }
    }
    game.queries.insert(game.queries.end(), back.rbegin(), back.rend());
}

/// For every third unit, so some of each team.
GameCase with_some_units(std::string name, const std::function<void(Unit&, Scenario&)>& change) {
    return small_games(std::move(name), [=](Game& game, test::Dice& /*dice*/) {
        for (std::size_t unit = 0; unit < game.scenario.occupancy.units.size(); unit += 3) {
            change(game.scenario.occupancy.units[unit], game.scenario);
        }
    });
}

void add_rivers(Game& game, test::Dice& dice) {
    Board& board = game.scenario.board;
    board.edge_types = {{.id = EdgeTypeId{"river"}, .cost = Cost{}, .ends_move = true}};
    for (const Cell cell : board.bounds().grown(-1)) {
        if (dice.percent(8)) {
            board.edges.push_back({cell, {cell.x + 1, cell.y}, board.edge_types.front().id});
        }
    }
}

void add_stairs_for_some(Game& game, test::Dice& dice) {
    game.scenario.profiles.front().tags = {UnitTag{"climber"}};
    for (const char* tag : {"climber", "flier", "climber", "flier"}) {
        const Cell from = open_cell(game.scenario, dice);
        game.scenario.board.links.push_back({.from = from,
                                             .to = open_cell(game.scenario, dice),
                                             .two_way = true,
                                             .only = {UnitTag{tag}}});
    }
}

void add_slopes(Game& game, test::Dice& dice) {
    game.scenario.rules.drop_cost = Cost::points(1);
    for (const Cell cell : game.scenario.board.bounds()) {
        game.scenario.board.tiles.set_height(cell,
                                             {static_cast<std::int16_t>(dice.percent(20) ? 1 : 0)});
    }
}

std::vector<GameCase> rule_cases() {
    return {
        with_some_units("size",
                        [](Unit& unit, Scenario& scenario) {
                            unit.size = Body{scenario.board.grid, unit.at, 2}.lies_within(
                                            scenario.board.bounds())
                                            ? 2
                                            : 1;
                        }),
        with_some_units("hidden", [](Unit& unit, Scenario&) { unit.hidden = true; }),
        with_some_units("points", [](Unit& unit, Scenario&) { unit.points = Cost::points(4); }),
        with_some_units("meets",
                        [](Unit& unit, Scenario& scenario) {
                            unit.tags = {UnitTag{"tiny"}};
                            scenario.profiles.front().meets = {{.tag = UnitTag{"tiny"},
                                                                .passage = Passage::pass,
                                                                .cost = Cost::points(1)}};
                        }),
        under_rules("stacking", {.ally_cost = Cost::points(1), .stacking = Stacking::max}),
        small_games("only", add_stairs_for_some),
        small_games("transitions",
                    [](Game& game, test::Dice& /*dice*/) {
                        game.scenario.transitions = {
                            {GroundName{"forest"}, GroundName{"forest"}, Cost::parse("0.5")}};
                    }),
        small_games("ends_move", add_rivers),
        under_rules("same_enemy", {.zoc = ZoneOfControl::same_enemy}, Grid::hex_odd_r),
        small_games("no_zone",
                    [](Game& game, test::Dice& /*dice*/) {
                        game.scenario.rules.zoc = ZoneOfControl::stop;
                        game.scenario.board.terrains[1].no_zone = true;
                    }),
        small_games("drop_cost", add_slopes),
        under_rules("diagonal_round", {.diagonal_round = DiagonalRound::down}, Grid::square8),
        under_rules("first", {.last_step = LastStep::first}),
    };
}

std::vector<Game> preset_game(std::string_view id) {
    Game game{maps::shipped_map(id).scenario};
    while (game.queries.size() < 200) {
        game.queries.push_back(
            {static_cast<UnitIndex>(game.queries.size() % game.scenario.occupancy.units.size())});
    }
    return {game};
}

} // namespace

std::vector<GameCase> game_cases() {
    std::vector<GameCase> cases{
        under_rules("still", {}),
        small_games("after_move", add_moves),
        {"after_move_army",
         [] {
             test::Dice dice{7};
             std::vector games{game_on(256, 1000, 8, dice)};
             add_moves(games.front(), dice);
             return games;
         }},
        under_rules("hex_zones", {.zoc = ZoneOfControl::stop}, Grid::hex_odd_r),
        under_rules("alternate", {.diagonal = Diagonal::alternate()}, Grid::square8),
        small_games(
            "three_turns", [](Game& game, test::Dice& /*dice*/) { game.last_turn = {3}; }, 64),
        small_games(
            "roads",
            [](Game& game, test::Dice& /*dice*/) {
                game.scenario.board.terrains.front().cost = Cost::parse("0.33");
            },
            32, 4),
    };
    for (GameCase& rule : rule_cases()) {
        cases.push_back({"rule_" + rule.name, std::move(rule.make)});
    }
    for (const maps::ShippedMap& map : maps::catalogue()) {
        if (map.is_preset) {
            cases.push_back(
                {"preset_" + std::string{map.id}, [id = map.id] { return preset_game(id); }});
        }
    }
    return cases;
}

} // namespace rangelab::bench
