#include "boundary.hpp"

#include <rangelab/analysis/explanation.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/movement/move_validation.hpp>

#include <optional>
#include <vector>

namespace rangelab::c {
namespace {

Turn last_turn_of(std::int32_t turns) {
    constexpr std::int32_t most = 99;
    if (turns < 1 || turns > most) {
        throw Error{"turns should be from 1 to " + std::to_string(most)};
    }
    return {turns};
}

rangelab_unit unit_to_c(const Unit& unit, LiveMap& live) {
    const AttackRange attack = unit.attack.value_or(AttackRange{0, 0});
    return {.id = live.keep(unit.id.text()),
            .team = live.keep(unit.team.text()),
            .profile = live.keep(unit.profile.text()),
            .at = to_c(unit.at),
            .move = unit.move ? unit.move->ticks() : RANGELAB_AS_PROFILE,
            .spent = unit.spent.ticks(),
            .attack_min = attack.min,
            .attack_max = attack.max};
}

rangelab_reach reach_to_c(Cell cell, Cell from, const Reach& reach) {
    return {.at = to_c(cell),
            .from = to_c(from),
            .cost = reach.cost.ticks(),
            .turn = reach.turn.number,
            .may_stop = static_cast<std::uint8_t>(reach.may_stop),
            .ended = static_cast<std::uint8_t>(reach.ended)};
}

const char* word_for(Refusal refusal) {
    // clang-format off
    switch (refusal) {
    case Refusal::none: break;
    case Refusal::not_a_step: return "not_a_step";
    case Refusal::void_cell: return "void";
    case Refusal::terrain: return "terrain";
    case Refusal::ally: return "ally";
    case Refusal::enemy: return "enemy";
    case Refusal::blocker: return "blocker";
    case Refusal::hazard: return "hazard";
    case Refusal::edge: return "edge";
    case Refusal::link: return "link";
    case Refusal::corner: return "corner";
    case Refusal::climb: return "climb";
    case Refusal::drop: return "drop";
    case Refusal::zone: return "zone";
    case Refusal::reservation: return "reservation";
    case Refusal::no_stop: return "no_stop";
    case Refusal::budget: return "budget";
    case Refusal::transition: return "transition";
    case Refusal::link_barred: return "link_barred";
    case Refusal::edge_inside: return "edge_inside";
    case Refusal::ended: return "ended";
    }
    // clang-format on
    return nullptr;
}

} // namespace

// Inside a namespace, a definition does not take its declaration's export.
extern "C" {

RANGELAB_API rangelab_status rangelab_describe(rangelab_map map, rangelab_info* info) {
    return with_map(map, [&](LiveMap& live) {
        const CellRect bounds = live.snapshot().tiles().bounds();
        *given(info, "info") = {
            .name = live.name().c_str(),
            .grid = live.keep(detail::spell(live.snapshot().grid())),
            .warnings = live.warnings().c_str(),
            .bounds = {bounds.origin.x, bounds.origin.y, bounds.width, bounds.height}};
    });
}

RANGELAB_API rangelab_status rangelab_terrain_at(rangelab_map map, rangelab_cell cell,
                                                 const char** terrain) {
    return with_map(map, [&](LiveMap& live) {
        const Terrain* found = live.snapshot().terrain_at(cell_on(live.snapshot(), cell, "cell"));
        *given(terrain, "terrain") = found ? live.keep(found->id.text()) : nullptr;
    });
}

RANGELAB_API rangelab_status rangelab_units(rangelab_map map, rangelab_unit* items, size_t capacity,
                                            size_t* count) {
    return with_map(map, [&](LiveMap& live) {
        const Snapshot& snapshot = live.snapshot();
        if (has_room(snapshot.unit_count(), items != nullptr, capacity, count)) {
            for (std::size_t position = 0; position < snapshot.unit_count(); ++position) {
                items[position] = unit_to_c(snapshot.unit(static_cast<UnitIndex>(position)), live);
            }
        }
    });
}

RANGELAB_API rangelab_status rangelab_range(rangelab_map map, const char* unit, int32_t turns,
                                            rangelab_reach* items, size_t capacity, size_t* count) {
    return with_map(map, [&](LiveMap& live) {
        const RangeField& field = live.range(UnitId{given(unit, "unit")}, last_turn_of(turns));
        if (has_room(field.size(), items != nullptr, capacity, count)) {
            field.for_each([&](Cell cell, const Reach& reach) {
                *items++ = reach_to_c(cell, field.predecessor(cell).value_or(cell), reach);
            });
        }
    });
}

RANGELAB_API rangelab_status rangelab_route(rangelab_map map, const char* unit, int32_t turns,
                                            rangelab_cell to, rangelab_reach* items,
                                            size_t capacity, size_t* count) {
    return with_map(map, [&](LiveMap& live) {
        const RangeField& field = live.range(UnitId{given(unit, "unit")}, last_turn_of(turns));
        const Cell target = cell_on(live.snapshot(), to, "to");
        const bool may_stop = field.at(target).value_or(Reach{}).may_stop;
        const Route route = may_stop ? *field.route_to(target) : Route{};
        if (has_room(route.steps.size(), items != nullptr, capacity, count)) {
            Cell from = field.start();
            for (const RouteStep& step : route.steps) {
                const Reach reach{step.cost, step.turn, field.at(step.cell)->may_stop, step.ended};
                *items++ = reach_to_c(step.cell, from, reach);
                from = step.cell;
            }
        }
    });
}

RANGELAB_API rangelab_status rangelab_judge(rangelab_map map, const char* unit,
                                            const rangelab_cell* cells, size_t cell_count,
                                            rangelab_verdict* verdict) {
    return with_map(map, [&](LiveMap& live) {
        const Snapshot& snapshot = live.snapshot();
        const Mover mover = snapshot.mover(UnitId{given(unit, "unit")});
        std::vector<Cell> drawn;
        for (const rangelab_cell& cell : given(cells, cell_count, "cells")) {
            drawn.push_back(cell_on(snapshot, cell, "cells"));
        }
        const MoveVerdict judged = validate_move(mover, drawn);
        const bool has_begun = !drawn.empty() && drawn.front() == mover.start;
        *given(verdict,
               "verdict") = {.refusal = word_for(judged.refusal),
                             .legal_cells = has_begun ? judged.route.steps.size() : 0,
                             .cost = judged.route.cost().ticks(),
                             .ended = static_cast<std::uint8_t>(judged.route.steps.back().ended)};
    });
}

RANGELAB_API rangelab_status rangelab_explain(rangelab_map map, const char* unit, int32_t turns,
                                              rangelab_cell to, rangelab_ruling* ruling) {
    return with_map(map, [&](LiveMap& live) {
        const UnitId id{given(unit, "unit")};
        const Turn within = last_turn_of(turns);
        const analysis::Explanation why =
            analysis::explain(live.snapshot().mover(id), live.range(id, within),
                              cell_on(live.snapshot(), to, "to"), live.solver(), {}, within);
        *given(ruling, "ruling") = {.reason = live.keep(detail::spell(why.reason)),
                                    .short_by = why.short_by.value_or(Cost{}).ticks(),
                                    .sentence = {}};
        copy_text(why.sentence, ruling->sentence);
    });
}

RANGELAB_API rangelab_status rangelab_threat(rangelab_map map, const char* team,
                                             rangelab_danger* items, size_t capacity,
                                             size_t* count) {
    return with_map(map, [&](LiveMap& live) {
        const analysis::ThreatMap& threat = live.threat(TeamId{given(team, "team")});
        std::size_t length = 0;
        threat.for_each_in(threat.bounds(),
                           [&](Cell /*cell*/, std::size_t /*units*/) { ++length; });
        if (has_room(length, items != nullptr, capacity, count)) {
            threat.for_each_in(threat.bounds(), [&](Cell cell, std::size_t units) {
                *items++ = {to_c(cell), static_cast<std::int32_t>(units)};
            });
        }
    });
}

} // extern "C"
} // namespace rangelab::c
