#include "support/random_scenario.hpp"

#include "support/random_additions.hpp"

#include <set>
#include <string>
#include <utility>

namespace rangelab::test {
namespace {

class ScenarioRoller {
public:
    ScenarioRoller(std::uint64_t seed, const RandomOptions& options)
        : dice_{seed}, options_{options}, features_{options.features} {}

    Scenario roll() && {
        // Whole costs make ties, and ties are where searches go wrong.
        features_.fractions = features_.fractions && dice_.percent(45);
        add_terrains();
        add_tiles();
        if (sometimes(features_.heights, 40)) {
            add_heights();
        }
        if (sometimes(features_.edges, 50)) {
            add_edges();
        }
        if (sometimes(features_.links, 40)) {
            add_links();
        }
        scenario_.rules = overridden({}, rule_overrides(55));
        add_profiles();
        add_units();
        if (sometimes(features_.objects, 60)) {
            add_objects();
        }
        if (options_.version_2) {
            add_version_2(scenario_, dice_, features_.fractions);
        }
        return std::move(scenario_);
    }

private:
    Board& board() { return scenario_.board; }
    Cell any_cell() { return dice_.cell_in(board().bounds()); }
    bool sometimes(bool allowed, std::int32_t chance) { return allowed && dice_.percent(chance); }
    /// At least one, and at most one for every `cells_each` cells.
    std::int32_t some(std::int32_t cells_each) {
        const auto area = static_cast<std::int32_t>(board().bounds().area());
        return dice_.between(1, std::max(1, area / cells_each));
    }

    /// Finite and above 0.
    Cost price() {
        if (sometimes(features_.fractions, 50)) {
            return Cost::from_ticks(dice_.one_of({2'500, 3'333, 5'000, 9'999, 12'345, 15'000}));
        }
        return Cost::points(dice_.one_of({1, 1, 1, 2, 2, 3}));
    }
    Cost price_or_blocked() { return dice_.percent(20) ? Cost::blocked() : price(); }
    Cost surcharge() { return dice_.percent(25) ? Cost{} : price(); }
    Cost surcharge_or_blocked() { return dice_.percent(10) ? Cost::blocked() : surcharge(); }
    Cost allowance() {
        const Cost whole = Cost::points(dice_.between(0, options_.max_move));
        const Cost dearer = std::max(whole, Cost::points(dice_.between(0, options_.max_move)));
        return sometimes(features_.fractions, 30) ? dearer - Cost::from_ticks(5'000) : dearer;
    }
    AttackRange attack_range() {
        const std::int32_t nearest = dice_.one_of({0, 1, 1, 1, 2, 3});
        return {nearest, nearest + dice_.between(0, 2)};
    }
    Passage passage() { return dice_.one_of({Passage::share, Passage::pass, Passage::block}); }
    Diagonal diagonal() {
        if (sometimes(features_.alternate_diagonals, 45)) {
            return Diagonal::alternate();
        }
        return Diagonal::scaled(Cost::from_ticks(dice_.one_of({10'000, 14'142, 15'000, 20'000})));
    }
    LevelLimit level_limit() {
        return dice_.percent(20) ? LevelLimit{} : LevelLimit{dice_.between(0, 2)};
    }

    RuleOverrides rule_overrides(std::int32_t chance) {
        RuleOverrides rules;
        const auto maybe = [&](bool allowed, auto& rule, auto roll_value) {
            if (sometimes(allowed, chance)) {
                rule = roll_value();
            }
        };
        maybe(true, rules.ally, [&] { return passage(); });
        maybe(true, rules.enemy, [&] { return passage(); });
        maybe(features_.objects, rules.blocker, [&] { return passage(); });
        maybe(true, rules.ally_cost, [&] { return surcharge(); });
        maybe(true, rules.enemy_cost, [&] { return surcharge(); });
        maybe(features_.void_cells, rules.void_cost, [&] { return price_or_blocked(); });
        maybe(true, rules.diagonal, [&] { return diagonal(); });
        maybe(true, rules.corners, [&] { return static_cast<Corners>(dice_.between(0, 2)); });
        maybe(features_.zones, rules.zoc,
              [&] { return static_cast<ZoneOfControl>(dice_.between(0, 3)); });
        maybe(features_.zones, rules.zoc_cost, [&] { return surcharge(); });
        maybe(features_.zones, rules.zoc_ally_lifts, [&] { return dice_.percent(60); });
        maybe(features_.heights, rules.climb, [&] { return level_limit(); });
        maybe(features_.heights, rules.drop, [&] { return level_limit(); });
        maybe(features_.heights, rules.climb_cost, [&] { return surcharge(); });
        maybe(features_.last_step_any, rules.last_step,
              [&] { return static_cast<LastStep>(dice_.between(0, 1)); });
        maybe(features_.line_of_sight, rules.line_of_sight, [&] { return dice_.percent(50); });
        return rules;
    }

    void add_terrains() {
        board().terrains = {
            {.id = TerrainId{"plain"}, .symbol = "."},
            {.id = TerrainId{"road"}, .symbol = "=", .cost = price()},
            {.id = TerrainId{"forest"}, .symbol = "f", .cost = price(), .tags = {Tag{"rough"}}},
            {.id = TerrainId{"swamp"},
             .symbol = "~",
             .cost = price(),
             .tags = {Tag{"rough"}, Tag{"wet"}}},
            {.id = TerrainId{"water"},
             .symbol = "w",
             .cost = Cost::blocked(),
             .tags = {Tag{"wet"}}},
            {.id = TerrainId{"wall"},
             .symbol = "#",
             .cost = Cost::blocked(),
             .blocks_sight = features_.line_of_sight},
        };
    }

    void add_tiles() {
        board().grid = options_.grid.value_or(dice_.pick(all_grids));
        const CellRect bounds{dice_.cell_in({{-9, -9}, 15, 15}),
                              dice_.between(options_.min_side, options_.max_side),
                              dice_.between(options_.min_side, options_.max_side)};
        board().tiles = Tiles{bounds, terrain_index(0)};
        const std::int32_t clutter = dice_.one_of({5, 25, 40, 60});
        const bool has_holes = sometimes(features_.void_cells, 40);
        for (const Cell cell : bounds) {
            if (sometimes(has_holes, 10)) {
                board().tiles.set_terrain(cell, TerrainIndex::none);
            } else if (dice_.percent(clutter)) {
                board().tiles.set_terrain(cell,
                                          terrain_index(dice_.below(board().terrains.size())));
            }
        }
    }

    void add_heights() {
        for (const Cell cell : board().bounds()) {
            const int level = dice_.one_of({-1, 0, 0, 0, 0, 1, 1, 2, 3});
            board().tiles.set_height(cell, Height{static_cast<std::int16_t>(level)});
        }
    }

    void add_edges() {
        board().edge_types = {
            {.id = EdgeTypeId{"fence"}, .blocks_sight = features_.line_of_sight},
            {.id = EdgeTypeId{"river"}, .cost = price()},
            {.id = EdgeTypeId{"border"}, .cost = Cost{}},
        };
        std::set<std::pair<Cell, Cell>> sides;
        for (std::int32_t tries = some(1); tries > 0; --tries) {
            const Cell from = any_cell();
            const Neighbours around = neighbours(board().grid, from);
            const Cell to = around[dice_.below(around.size())];
            if (board().bounds().contains(to) && share_side(board().grid, from, to) &&
                sides.emplace(std::min(from, to), std::max(from, to)).second) {
                board().edges.push_back({.from = from,
                                         .to = to,
                                         .type = dice_.pick(board().edge_types).id,
                                         .open = dice_.percent(15),
                                         .one_way = dice_.percent(25)});
            }
        }
    }

    void add_links() {
        for (std::int32_t tries = std::min(1 + some(15), 200); tries > 0; --tries) {
            const Cell from = any_cell();
            const Neighbours around = neighbours(board().grid, from);
            // A link between neighbours competes with the plain step.
            const Cell to = dice_.percent(20) ? around[dice_.below(around.size())] : any_cell();
            if (to != from && board().bounds().contains(to)) {
                board().links.push_back({.from = from,
                                         .to = to,
                                         .cost = surcharge_or_blocked(),
                                         .two_way = dice_.percent(50)});
            }
        }
    }

    void roll_cost_tables(Profile& profile) {
        for (const Terrain& terrain : board().terrains) {
            if (terrain.id.text() != "plain" && dice_.percent(15)) {
                profile.costs[terrain.id] = price_or_blocked();
            }
        }
        for (const char* tag : {"rough", "wet"}) {
            if (dice_.percent(25)) {
                profile.tag_costs[Tag{tag}] = price_or_blocked();
            }
        }
        for (const EdgeType& type : board().edge_types) {
            if (dice_.percent(20)) {
                profile.edge_costs[type.id] = surcharge_or_blocked();
            }
        }
    }

    void add_profiles() {
        scenario_.profiles.clear();
        for (std::int32_t index = 0, count = dice_.between(1, 4); index < count; ++index) {
            Profile profile{.id = ProfileId{"p" + std::to_string(index)}};
            if (sometimes(index > 0, 50)) {
                profile.extends = dice_.pick(scenario_.profiles).id;
            }
            if (!profile.extends || dice_.percent(50)) {
                profile.move = allowance();
            }
            roll_cost_tables(profile);
            if (sometimes(features_.no_stop, 25)) {
                const std::size_t not_plain = 1 + dice_.below(board().terrains.size() - 1);
                profile.no_stop = std::vector{board().terrains[not_plain].id};
            }
            if (dice_.percent(50)) {
                profile.attack = attack_range();
            }
            profile.rules = rule_overrides(10);
            scenario_.profiles.push_back(std::move(profile));
        }
    }

    void add_units() {
        Occupancy& occupancy = scenario_.occupancy;
        const std::int32_t count = dice_.between(options_.min_units, options_.max_units);
        for (std::int32_t index = 0; index < count; ++index) {
            const char* team = index == 0 ? "blue" : dice_.one_of({"blue", "red", "red", "green"});
            Unit unit{.id = UnitId{"u" + std::to_string(index)},
                      .at = any_cell(),
                      .team = TeamId{team},
                      .profile = dice_.pick(scenario_.profiles).id,
                      .zoc = !sometimes(features_.zones, 15)};
            if (dice_.percent(15)) {
                unit.move = allowance();
            }
            if (dice_.percent(15)) {
                unit.attack = attack_range();
            }
            if (sometimes(features_.spent, 25)) {
                unit.spent = price();
            }
            occupancy.units.push_back(std::move(unit));
        }
        for (const char* partner : {"blue", "red"}) {
            if (dice_.percent(25)) {
                occupancy.alliances.push_back({TeamId{partner}, TeamId{"green"}});
            }
        }
    }

    void add_objects() {
        Occupancy& occupancy = scenario_.occupancy;
        for (std::int32_t left = std::min(some(6), 5'000); left > 0; --left) {
            Object object{.kind = static_cast<ObjectKind>(dice_.between(0, 3)), .at = any_cell()};
            if (object.kind == ObjectKind::door) {
                object.open = dice_.percent(40);
            } else if (object.kind == ObjectKind::hazard) {
                object.cost = surcharge_or_blocked();
            } else if (object.kind == ObjectKind::reservation &&
                       sometimes(!occupancy.units.empty(), 80)) {
                object.reserved_for = dice_.pick(occupancy.units).id;
            }
            occupancy.objects.push_back(std::move(object));
        }
    }

    Dice dice_;
    RandomOptions options_;
    RandomFeatures features_;
    Scenario scenario_;
};

} // namespace

Scenario random_scenario(std::uint64_t seed, const RandomOptions& options) {
    return ScenarioRoller{seed, options}.roll();
}

} // namespace rangelab::test
