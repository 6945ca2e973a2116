#include <rangelab/movement/step_rules.hpp>

#include "rules/judge.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/movement/snapshot.hpp>

namespace rangelab {

using detail::Judge;

StepVerdict StepRules::judge_step(const Step& step) const {
    return Judge{*this}.step(step);
}

Refusal StepRules::judge_stop(Cell cell) const {
    return stop_verdict(cell).refusal;
}

PlaceVerdict StepRules::stop_verdict(Cell cell) const {
    return Judge{*this}.stop(cell);
}

PlaceVerdict StepRules::entry_verdict(Cell cell) const {
    return Judge{*this}.entry(cell);
}

bool StepRules::in_zone(Cell cell) const {
    return !zone_holders(cell).empty();
}

std::vector<UnitIndex> StepRules::zone_holders(Cell cell) const {
    const Judge judge{*this};
    std::vector<UnitIndex> holders;
    judge.for_each_zone_holder(judge.body_at(cell),
                               [&](UnitIndex enemy, Cell /*part*/) { holders.push_back(enemy); });
    std::ranges::sort(holders);
    return holders;
}

bool StepRules::halts_at(Cell cell) const {
    return Judge{*this}.halts_at(cell);
}

Neighbours StepRules::neighbours_on_board(Cell cell) const {
    Neighbours inside;
    for (const Cell next : neighbours(index_->setting().grid, cell)) {
        if (index_->setting().tiles.bounds().contains(next)) {
            inside.push_back(next);
        }
    }
    return inside;
}

std::span<const Step> StepRules::links_from(Cell cell) const {
    return index_->setting().fixtures->links_from(cell);
}

std::span<const Step> StepRules::links_into(Cell cell) const {
    return index_->setting().fixtures->links_into(cell);
}

StepRules StepRules::as_size(std::int32_t size) const {
    if (size < 1 || size > limits::unit_size) {
        throw Error{"a size is from 1 to " + std::to_string(limits::unit_size)};
    }
    detail::Identity resized = identity_;
    resized.size = static_cast<std::uint16_t>(size);
    return {index_, resized};
}

const Unit* StepRules::unit() const {
    const std::optional<UnitIndex> own = unit_index();
    return own ? &index_->unit(*own) : nullptr;
}

std::optional<UnitIndex> StepRules::unit_index() const {
    return identity_.unit == detail::Identity::nobody ? std::nullopt
                                                      : std::optional{UnitIndex{identity_.unit}};
}

const Profile& StepRules::profile() const {
    return index_->setting().tables->source().profiles[identity_.profile];
}

Relation StepRules::relation_to(UnitIndex other) const {
    return Judge{*this}.relation_to(other);
}

bool StepRules::sees(UnitIndex other) const {
    return Judge{*this}.sees(other);
}

const Meeting* StepRules::meeting_with(UnitIndex other) const {
    return Judge{*this}.meeting_with(other);
}

Body StepRules::body_at(Cell cell) const {
    return {index_->setting().grid, cell, index_->size_of(identity_)};
}

std::vector<UnitIndex> StepRules::units_met_at(Cell cell) const {
    const Judge judge{*this};
    std::vector<UnitIndex> units;
    judge.for_each_unit_under(judge.body_at(cell), [&](UnitIndex other, Cell /*part*/) {
        if (judge.sees(other)) {
            units.push_back(other);
        }
    });
    std::ranges::sort(units);
    return units;
}

Cost StepRules::terrain_cost(TerrainIndex terrain) const {
    return index_->profile(identity_).cost_of(terrain);
}

Cost StepRules::ground_cost(Cell cell) const {
    return terrain_cost(index_->setting().tiles.terrain(cell));
}

Cost StepRules::edge_cost(EdgeIndex edge) const {
    return index_->profile(identity_).edge_costs[index_->setting().fixtures->type_of(edge)];
}

const Transition* StepRules::transition_between(Cell from, Cell to) const {
    return Judge{*this}.transition(from, to);
}

const Rules& StepRules::rules() const {
    return index_->profile(identity_).rules;
}

const Scenario& StepRules::scenario() const {
    return index_->scenario();
}

Snapshot StepRules::snapshot() const {
    return {Snapshot::Indexed{}, index_};
}

} // namespace rangelab
