#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/edits/meetings.hpp>

namespace rangelab::edits {

TEST_CASE("setting one cell of the table of meetings changes no other") {
    Scenario scenario = test::sketch({"S"});
    const ProfileId heir{"heir"};
    const UnitTag large{"large"};
    const UnitTag tiny{"tiny"};
    scenario.profiles.front().meets = {
        {{.tag = large, .passage = Passage::block}, {.cost = Cost::points(1)}}};
    scenario.profiles.push_back({.id = heir, .extends = scenario.profiles.front().id});
    const Profile parent = scenario.profiles.front();
    const auto passage_in = [&](Allegiance side, const UnitTag& tag) {
        return meeting_in(scenario, {heir, side, tag})->passage;
    };

    set_meeting(scenario, {heir, Allegiance::ally, large}, Meeting{.passage = Passage::share});
    set_meeting(scenario, {heir, Allegiance::enemy, tiny}, Meeting{.passage = Passage::pass});
    CHECK(passage_in(Allegiance::ally, large) == Passage::share);
    CHECK(passage_in(Allegiance::enemy, large) == Passage::block);
    CHECK(passage_in(Allegiance::enemy, tiny) == Passage::pass);
    CHECK_FALSE(passage_in(Allegiance::ally, tiny));
    CHECK(scenario.profiles.front() == parent);

    put_meeting_first(scenario, {heir, Allegiance::enemy, tiny});
    CHECK(scenario.profiles.back().meets->front().tag == tiny);
    set_meeting(scenario, {heir, Allegiance::ally, large}, std::nullopt);
    CHECK(meeting_in(scenario, {heir, Allegiance::ally, large})->cost == Cost::points(1));
}

} // namespace rangelab::edits
