#include <rangelab/analysis/sweep.hpp>

#include "sources.hpp"

#include <rangelab/board/limits.hpp>
#include <rangelab/edits/plain_words.hpp>

#include <algorithm>

namespace rangelab::analysis {
namespace {

constexpr Cost least_ground_cost = Cost::from_ticks(1);

class SubjectLister {
public:
    explicit SubjectLister(const Mover& mover)
        : rules_{&mover.step_rules},
          move_{std::min(mover.points.value_or(mover.move), limits::cost)} {}

    std::vector<SweepSubject> list() && {
        const Board& board = rules_->scenario().board;
        subjects_.push_back(
            {"Move", {.to = std::clamp(move_.times(2), Cost::points(4), limits::cost)}, move_, {}});
        for (std::size_t position = 0; position < board.terrains.size(); ++position) {
            const TerrainId& id = board.terrains[position].id;
            add("Cost of " + id.text(), rules_->terrain_cost(terrain_index(position)),
                least_ground_cost)
                .terrain = id;
        }
        const detail::Lineage lineage = lineage_of(*rules_);
        for (const EdgeType& type : board.edge_types) {
            const Cost cost =
                detail::inherited(lineage, &Profile::edge_costs, type.id).value.value_or(type.cost);
            add("Crossing " + type.id.text(), cost).price = edits::SetEdgeCost{.type = type.id};
        }
        if (const auto [own, owner] = detail::inherited(lineage, &Profile::transitions); own) {
            add_transitions(owner->id, *own);
        }
        add_transitions({}, rules_->scenario().transitions);
        if (const auto [own, owner] = detail::inherited(lineage, &Profile::meets); own) {
            add_meetings(owner->id, *own);
        }
        add_rules();
        return std::move(subjects_);
    }

private:
    Sweep& add(std::string label, Cost value, Cost lowest = {}) {
        const Sweep sweep{.from =
                              lowest == Cost{} ? lowest : std::min(value, Cost::from_ticks(5'000)),
                          .to = std::min(move_ + Cost::points(1), limits::cost)};
        subjects_.push_back({std::move(label), sweep, value, lowest});
        return subjects_.back().sweep;
    }

    // A subject leaves out the value, so that it stays the same subject when that is changed.
    void add_transitions(const ProfileId& owner, const std::vector<Transition>& transitions) {
        for (Transition transition : transitions) {
            if (const std::optional<Cost> cost = std::exchange(transition.cost, {})) {
                const std::string label = "Steps " + edits::describe_steps(transition) +
                                          (owner.empty() ? "" : " for " + owner.text());
                add(label, *cost, least_ground_cost).price =
                    edits::SetTransition{owner, transition};
            }
        }
    }

    void add_meetings(const ProfileId& owner, const std::vector<Meeting>& meetings) {
        for (Meeting meeting : meetings) {
            if (const std::optional<Cost> cost = std::exchange(meeting.cost, {})) {
                add("Passing " + edits::describe_units(meeting), *cost).price =
                    edits::SetMeeting{owner, meeting};
            }
        }
    }

    void add_rules() {
        const Rules& rules = rules_->rules();
        const auto add_rule = [&](bool has_effect, const char* key, Cost value) {
            if (has_effect) {
                add(std::string{edits::rule_info(key).label}, value).price =
                    edits::SetRule{.key = key};
            }
        };
        add_rule(rules.ally != Passage::block, "ally_cost", rules.ally_cost);
        add_rule(rules.enemy != Passage::block, "enemy_cost", rules.enemy_cost);
        add_rule(rules.zoc == ZoneOfControl::toll, "zoc_cost", rules.zoc_cost);
        add_rule(rules.climb_cost > Cost{}, "climb_cost", rules.climb_cost);
        add_rule(rules.drop_cost > Cost{}, "drop_cost", rules.drop_cost);
    }

    const StepRules* rules_;
    Cost move_;
    std::vector<SweepSubject> subjects_;
};

} // namespace

std::vector<SweepSubject> sweep_subjects(const Mover& mover) {
    return SubjectLister{mover}.list();
}

} // namespace rangelab::analysis
