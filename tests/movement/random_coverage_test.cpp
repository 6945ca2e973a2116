#include "support/random_scenario.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <doctest/doctest.h>

#include <set>

namespace rangelab::test {
namespace {

std::vector<Scenario> sample_of_random_maps() {
    std::vector<Scenario> maps(200);
    for (std::size_t seed = 0; seed < maps.size(); ++seed) {
        maps[seed] = random_scenario(seed, {.version_2 = true});
    }
    return maps;
}

// Agreement with the reference and between kernels says nothing of a rule that no map uses.
TEST_CASE("the random maps vary every rule, on the map and on profiles") {
    const std::vector<Scenario> maps = sample_of_random_maps();
    detail::for_each_rule([&]<class T>(std::string_view key, T Rules::* rule, auto setting) {
        CAPTURE(key);
        std::set<std::string> on_maps;
        std::set<std::string> on_profiles;
        for (const Scenario& map : maps) {
            on_maps.insert(detail::spell(map.rules.*rule));
            for (const Profile& profile : map.profiles) {
                on_profiles.insert(detail::spell((profile.rules.*setting).value_or(Rules{}.*rule)));
            }
        }
        std::size_t least = 2;
        if constexpr (std::is_enum_v<T>) {
            least = detail::names_of(std::type_identity<T>{}).size();
        }
        CHECK(on_maps.size() >= least);
        CHECK(on_profiles.size() >= least);
    });
}

TEST_CASE("the random maps refuse and end steps for every reason, and each names its culprit") {
    std::set<Refusal> refusals;
    std::set<Ending> endings;
    for (const Scenario& map : sample_of_random_maps()) {
        const Snapshot snapshot{map};
        const StepRules rules = snapshot.mover(UnitId{"u0"}).step_rules;
        const auto check = [&](const Step& step) {
            const auto [refusal, bill, parity, ending, culprit, part] = rules.judge_step(step);
            refusals.insert(refusal);
            endings.insert(ending);
            if (refusal == Refusal::ally || refusal == Refusal::enemy) {
                REQUIRE(snapshot.body(culprit.unit.value()).covers(culprit.cell));
            } else if (refusal == Refusal::zone || ending == Ending::zone) {
                REQUIRE(snapshot.body(culprit.unit.value()).distance_to(culprit.cell) == 1);
            } else if (refusal == Refusal::blocker || refusal == Refusal::hazard ||
                       ending == Ending::hazard) {
                REQUIRE((snapshot.object(culprit.object.value()).at == culprit.cell));
            } else if (refusal == Refusal::edge || refusal == Refusal::edge_inside ||
                       ending == Ending::edge) {
                REQUIRE(
                    (snapshot.edge_between(culprit.from, culprit.cell) == culprit.edge.value()));
            }
        };
        for (const Cell cell : map.board.bounds()) {
            rules.for_each_step_from(cell, check);
            refusals.insert(rules.judge_stop(cell));
        }
    }
    refusals.insert({Refusal::budget, Refusal::ended}); // These are for whole moves.
    CHECK(refusals.size() == static_cast<std::size_t>(Refusal::ended) + 1);
    CHECK(endings.size() == static_cast<std::size_t>(Ending::hazard) + 1);
}

} // namespace
} // namespace rangelab::test
