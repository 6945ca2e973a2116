#include <rangelab/analysis/closed_way.hpp>

#include "obstacles.hpp"

#include <rangelab/movement/snapshot.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::analysis {
namespace {

void let_pieces_pass(Profile& profile, const Rules& usual) {
    const auto lenient = [](Passage passage) { return std::min(passage, Passage::pass); };
    profile.rules.ally = lenient(usual.ally);
    profile.rules.enemy = lenient(usual.enemy);
    profile.rules.blocker = lenient(usual.blocker);
    profile.rules.zoc = usual.zoc == ZoneOfControl::toll ? usual.zoc : ZoneOfControl::none;
    if (profile.meets) {
        for (Meeting& meeting : *profile.meets) {
            meeting.passage =
                meeting.passage ? std::optional{lenient(*meeting.passage)} : std::nullopt;
        }
    }
}

void unlock_doors(Scenario& tables) {
    for (EdgeType& type : tables.board.edge_types) {
        if (!is_door(type)) {
            continue;
        }
        type.cost = type.cost.is_finite() ? type.cost : Cost{};
        for (Profile& profile : tables.profiles) {
            if (const auto own = profile.edge_costs.find(type.id);
                own != profile.edge_costs.end() && !own->second.is_finite()) {
                own->second = Cost{};
            }
        }
    }
}

} // namespace

Mover unhindered(const Mover& mover) {
    return mover.carried_to(mover.step_rules.snapshot().with_tables([&](Scenario& tables) {
        for (Profile& profile : tables.profiles) {
            let_pieces_pass(profile, mover.step_rules.rules());
        }
        unlock_doors(tables);
    }));
}

std::optional<ClosedWay> what_closes(const StepRules& rules, const Route& route) {
    ClosedWay way;
    std::vector<std::string> names;
    for (std::size_t position = 1; position < route.steps.size(); ++position) {
        const StepVerdict verdict = rules.judge_step(route.step_into(position));
        const bool goes_on = position + 1 < route.steps.size() &&
                             route.steps[position + 1].turn == route.steps[position].turn;
        if (verdict.allowed() && !(verdict.ends_move() && goes_on)) {
            continue;
        }
        const Obstacle obstacle{verdict.refusal, verdict.ending, verdict.culprit};
        if (const Culprit culprit = culprit_of(rules, obstacle);
            std::ranges::count(way.culprits, culprit) == 0) {
            way.culprits.push_back(culprit);
            names.push_back(name_obstacle(rules, obstacle));
        }
    }
    if (names.empty()) {
        return std::nullopt;
    }
    const RouteStep& end = route.steps.back();
    const std::string others =
        names.size() == 2 ? names.back() : fmt::format("{} more obstacles", names.size() - 1);
    way.sentence =
        fmt::format("{} the {} way",
                    names.size() == 1 ? names.front() + " closes"
                                      : fmt::format("{} and {} close", names.front(), others),
                    end.turn == Turn{} ? to_string(end.cost) + "-point"
                                       : std::to_string(end.turn.number) + "-turn");
    return way;
}

} // namespace rangelab::analysis
