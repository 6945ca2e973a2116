#include "subjects.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/analysis/threat.hpp>

#include <map>

namespace rangelab::test {

TEST_CASE("long attacks and long moves are counted across patches and up to the rim") {
    for (std::uint64_t seed = 0; seed < 36; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        Scenario scenario = random_scenario(
            seed, {.min_side = 40, .max_side = 80, .features = RandomFeatures::none()});
        for (Unit& unit : scenario.occupancy.units) {
            unit.team = TeamId{"red"};
            unit.move = Cost::points(dice.one_of({3, 8, 20}));
            const std::int32_t farthest = dice.one_of({2, 3, 8, 9, 24, 25});
            if (scenario.board.bounds().grown(-3).contains(unit.at)) {
                unit.size = dice.between(1, 4);
            }
            unit.attack = AttackRange{dice.between(0, farthest), farthest};
        }
        const Snapshot snapshot{scenario};
        std::map<Cell, std::size_t> expected;
        std::size_t peak = 0;
        for (const Unit& unit : scenario.occupancy.units) {
            const Mover mover = snapshot.mover(unit.id);
            for (const Cell cell : analysis::attack_field(mover, range_of(mover)).cells) {
                peak = std::max(peak, ++expected[cell]);
            }
        }
        const analysis::ThreatMap threat = threat_of(snapshot, TeamId{"red"});
        std::map<Cell, std::size_t> counted;
        threat.for_each_in(scenario.board.bounds().grown(40),
                           [&](Cell cell, std::size_t count) { counted[cell] = count; });
        CHECK((counted == expected));
        CHECK(threat.peak() == peak);
    }
}

} // namespace rangelab::test
