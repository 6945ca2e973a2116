#include "planes/tariff.hpp"

#include "planes/taught_rules.hpp"
#include "rules/judge.hpp"

#include <algorithm>

namespace rangelab::detail {
namespace {

/// The finite prices of the terrains and the void. While there are classes enough, each keeps its
/// own place, so that changing a price changes no code. Otherwise each comes once, cheapest first.
std::vector<Cost> prices_to_class(const ResolvedProfile& profile) {
    std::vector<Cost> costs = profile.terrain_costs;
    costs.push_back(profile.rules.void_cost);
    std::erase(costs, Cost::blocked());
    if (costs.size() >= code::price_classes) {
        std::ranges::sort(costs);
        costs.erase(std::unique(costs.begin(), costs.end()), costs.end());
    }
    return costs;
}

/// The ticks that divide whatever a step can pay besides terrain.
std::int64_t surcharge_divisor(const ResolvedProfile& profile, const Fixtures& fixtures) {
    const Rules& rules = profile.rules;
    const Cost toll = rules.zoc == ZoneOfControl::toll ? rules.zoc_cost : Cost{};
    std::int64_t ticks = fixtures.common_ticks();
    const Cost point =
        Cost::points(rules.diagonal.alternates() || rules.stacking == Stacking::max ? 1 : 0);
    for (const Cost cost :
         {rules.ally_cost, rules.enemy_cost, rules.climb_cost, rules.drop_cost, toll, point}) {
        ticks = common_divisor(ticks, cost);
    }
    for (const Meeting& meeting : profile.meets) {
        ticks = common_divisor(ticks, meeting.cost.value_or(Cost{}));
    }
    for (const Cost cost : profile.edge_costs) {
        ticks = common_divisor(ticks, cost);
    }
    return ticks;
}

bool has_endings(const ResolvedProfile& profile, const Fixtures& fixtures) {
    return profile.rules.zoc == ZoneOfControl::stop ||
           profile.rules.zoc == ZoneOfControl::same_enemy || fixtures.has_hazard_that_ends_move() ||
           std::ranges::count(profile.edge_ends_move, true) > 0 ||
           std::ranges::any_of(profile.transitions, &Transition::ends_move);
}

bool charges_for_units(const ResolvedProfile& profile) {
    return profile.rules.ally_cost != Cost{} || profile.rules.enemy_cost != Cost{} ||
           std::ranges::any_of(profile.meets,
                               [](const Meeting& meeting) { return meeting.cost.has_value(); });
}

PriceTable<std::uint8_t> cut_to_bytes(const PriceTable<Quanta>& prices) {
    PriceTable<std::uint8_t> bytes{};
    std::ranges::transform(prices, bytes.begin(), [](Quanta price) {
        return static_cast<std::uint8_t>(std::min(price, 255));
    });
    return bytes;
}

} // namespace

Tariff::Tariff(const Judge& judge) {
    const Setting& setting = judge.index().setting();
    const ResolvedProfile& profile = judge.profile();
    const Rules& rules = profile.rules;
    is_complete = planes_know(profile);
    grid = setting.grid;
    corners = rules.corners;
    const std::int32_t unless_always = corners == Corners::one ? 1 : 2;
    flanks_needed = corners == Corners::always ? 0 : unless_always * code::open;
    last_step = rules.last_step;
    zoc = rules.zoc;
    alternates = grid == Grid::square8 && rules.diagonal.alternates();
    may_end_move = has_endings(profile, *setting.fixtures);
    minds_heights = rules.climb.is_limited() || rules.drop.is_limited() ||
                    rules.climb_cost != Cost{} || rules.drop_cost != Cost{};
    body_size = judge.body_at({}).size;
    unit_reach =
        zoc != ZoneOfControl::none || charges_for_units(profile) ? body_size : body_size - 1;
    price_ground(profile, surcharge_divisor(profile, *setting.fixtures));
}

void Tariff::price_ground(const ResolvedProfile& profile, std::int64_t surcharge_ticks) {
    const auto diagonal_cost = [&](Cost cost) {
        return grid == Grid::square8 ? profile.rules.diagonal_price(cost) : cost;
    };
    std::vector<Cost> costs = prices_to_class(profile);
    std::vector<Cost> all_costs = costs;
    for (const Transition& transition : profile.transitions) {
        all_costs.push_back(transition.cost.value_or(Cost::blocked()));
    }
    quantum = surcharge_ticks;
    for (const Cost cost : all_costs) {
        quantum = common_divisor(common_divisor(quantum, cost), diagonal_cost(cost));
    }
    quantum = std::max<std::int64_t>(quantum, 1);
    one_point = quanta_of(Cost::points(1));
    for (const Cost cost : all_costs) {
        cheapest = std::min(cheapest, quanta_of(cost));
    }

    has_unclassed_terrain = costs.size() >= code::price_classes;
    costs.resize(std::min(costs.size(), code::price_classes - 1));
    straight.fill(unaffordable);
    diagonal.fill(unaffordable);
    for (std::size_t rank = 0; rank < costs.size(); ++rank) {
        straight[rank + 1] = quanta_of(costs[rank]);
        diagonal[rank + 1] = quanta_of(diagonal_cost(costs[rank]));
        dearest = std::max(dearest, diagonal[rank + 1] + (alternates ? one_point : 0));
    }
    straight_bytes = cut_to_bytes(straight);
    diagonal_bytes = cut_to_bytes(diagonal);

    std::size_t own_class = 0;
    for (std::size_t position = 0; position <= profile.terrain_costs.size(); ++position) {
        const TerrainIndex terrain = terrain_index(position);
        const Cost cost = profile.cost_of(terrain);
        const bool in_place = own_class < costs.size() && costs[own_class] == cost;
        const auto found = in_place ? costs.begin() + static_cast<std::ptrdiff_t>(own_class++)
                                    : std::ranges::find(costs, cost);
        const auto price_class = found == costs.end() ? code::irregular : found - costs.begin() + 1;
        const CellCode stop = profile.forbids_stop_on(terrain) ? code::no_stop : 0;
        terrain_codes.push_back(
            cost.is_finite() ? static_cast<CellCode>(price_class | stop | code::open) : code::wall);
    }
}

} // namespace rangelab::detail
