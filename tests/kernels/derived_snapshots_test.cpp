#include "kernel_rig.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/movement/snapshot.hpp>

#include <doctest/doctest.h>

#include <functional>

namespace rangelab::test {
namespace {

/// A scenario that is edited by hand, and a snapshot that is derived to match.
struct Twins {
    Scenario scenario;
    Snapshot snapshot{scenario};

    void change_unit(Dice& dice) {
        std::vector<Unit>& units = scenario.occupancy.units;
        Unit& unit = units[dice.below(units.size())];
        const Cell cell = dice.cell_in(scenario.board.bounds());
        if (dice.percent(15) && units.size() > 1) {
            snapshot = snapshot.without_unit(unit.id);
            unit = units.back();
            units.pop_back();
        } else if (dice.percent(20)) {
            unit.team = TeamId{dice.one_of({"blue", "red", "new", "newer"})};
            unit.hidden = dice.percent(30);
            snapshot = snapshot.with_unit(unit);
        } else if (!body_of(scenario, unit).moved_to(cell).lies_within(scenario.board.bounds())) {
            return;
        } else if (const UnitId id{to_string(cell)}; dice.percent(20) && !snapshot.find_unit(id)) {
            Unit copy = unit;
            copy.id = id;
            copy.at = cell;
            snapshot = snapshot.with_unit(units.emplace_back(copy));
        } else {
            unit.at = cell;
            snapshot = snapshot.with_unit_at(unit.id, cell);
        }
    }

    void work_doors(Dice& dice) {
        for (std::uint32_t position = 0; position < scenario.occupancy.objects.size(); ++position) {
            if (Object& door = scenario.occupancy.objects[position];
                door.kind == ObjectKind::door && dice.percent(30)) {
                door.open = !door.open;
                snapshot = snapshot.with_door(ObjectIndex{position}, door.open);
            }
        }
        if (std::vector<Edge>& edges = scenario.board.edges; !edges.empty()) {
            const std::size_t position = dice.below(edges.size());
            edges[position].open = !edges[position].open;
            snapshot = snapshot.with_door(static_cast<EdgeIndex>(position), edges[position].open);
        }
    }

    void remove_object(Dice& dice) {
        if (std::vector<Object>& objects = scenario.occupancy.objects; !objects.empty()) {
            const std::size_t position = dice.below(objects.size());
            snapshot = snapshot.without_object(static_cast<ObjectIndex>(position));
            objects[position] = objects.back();
            objects.pop_back();
        }
    }

    /// Whether the snapshot finds every unit and object where a fresh one does.
    bool is_indexed_rightly() const {
        const Snapshot fresh{scenario};
        bool same = true;
        for (std::uint32_t position = 0; const Unit& unit : scenario.occupancy.units) {
            same = same && snapshot.unit(UnitIndex{position++}) == unit &&
                   snapshot.units_at(unit.at) == fresh.units_at(unit.at);
        }
        for (const Cell cell : scenario.board.bounds()) {
            same = same && std::ranges::equal(snapshot.objects_at(cell), fresh.objects_at(cell));
        }
        return same;
    }

    void change_ground(Dice& dice) {
        const std::size_t position = dice.below(scenario.board.terrains.size());
        const TerrainId terrain = scenario.board.terrains[position].id;
        Profile& profile = scenario.profiles[dice.below(scenario.profiles.size())];
        if (const Cell cell = dice.cell_in(scenario.board.bounds()); dice.percent(40)) {
            scenario.board.tiles.set_terrain(cell, terrain_index(position));
            snapshot = snapshot.with_terrain(cell, terrain);
        } else if (dice.percent(60)) {
            profile.costs[terrain] = Cost::points(dice.between(1, 4));
            snapshot = snapshot.with_cost(profile.id, terrain, profile.costs[terrain]);
        } else {
            profile.rules.zoc = static_cast<ZoneOfControl>(dice.between(0, 4));
            snapshot = snapshot.with_rules({.zoc = profile.rules.zoc}, profile.id);
        }
    }
};

TEST_CASE("a derived snapshot answers as a fresh one would, along a game and across its branches") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        std::vector<Twins> game{{random_scenario(
            seed, {.min_side = 8, .max_side = 22, .max_units = 70, .version_2 = seed % 3 != 0})}};
        KernelRig rig;
        for (std::int32_t change = 0; change < 30; ++change) {
            CAPTURE(change);
            Twins next = dice.percent(25) ? dice.pick(game) : game.back();
            std::invoke(
                dice.one_of({&Twins::change_unit, &Twins::change_unit, &Twins::change_unit,
                             &Twins::work_doors, &Twins::remove_object, &Twins::change_ground}),
                next, dice);
            const UnitId id = next.scenario.occupancy.units.front().id;
            const Mover mover = next.snapshot.mover(id);
            rig.compare(mover, {2});
            REQUIRE(first_difference(
                        detail::GeneralKernel{}.solve(Snapshot{next.scenario}.mover(id), {}),
                        detail::GeneralKernel{}.solve(mover, {})) == "");
            REQUIRE((next.snapshot.scenario() == next.scenario));
            REQUIRE(next.is_indexed_rightly());
            game.push_back(next);
        }
    }
}

} // namespace
} // namespace rangelab::test
