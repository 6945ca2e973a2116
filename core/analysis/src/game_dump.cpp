#include <rangelab/analysis/game_dump.hpp>

#include <rangelab/base/text.hpp>

#include <algorithm>

namespace rangelab::analysis {

DumpMeasure measure_of(const DumpedCell& cell) {
    if (cell.cost) {
        return DumpMeasure::cost;
    }
    if (cell.left) {
        return DumpMeasure::left;
    }
    return cell.count ? DumpMeasure::count : DumpMeasure::none;
}

std::optional<Cost> figure_of(const DumpedCell& cell) {
    if (cell.count) {
        return Cost::points(1).times(*cell.count);
    }
    return cell.cost ? cell.cost : cell.left;
}

const Unit* GameDump::owner_in(const Occupancy& occupancy) const {
    const auto owner = std::ranges::find_if(occupancy.units, [&](const Unit& each) {
        return kind == DumpKind::team_threat ? !team.empty() && each.team == team : each.id == unit;
    });
    return owner == occupancy.units.end() ? nullptr : &*owner;
}

std::string describe(const std::optional<DumpedCell>& side, DumpKind kind) {
    if (kind != DumpKind::range) {
        if (!side) {
            return "not threatened";
        }
        return side->count ? base::counted(*side->count, "unit") : "threatened";
    }
    if (!side) {
        return "not reached";
    }
    std::string words = side->cost ? to_string(*side->cost) : "reached";
    if (side->left) {
        words = (side->left->is_finite() ? to_string(*side->left) : "all") + " left";
    }
    return words + (side->turn == Turn{} ? "" : " in turn " + std::to_string(side->turn.number)) +
           (side->may_stop.value_or(true) ? "" : ", no stop");
}

} // namespace rangelab::analysis
