#include "planes/tariff.hpp"

#include "planes/feature_index.hpp"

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
std::int64_t surcharge_divisor(const ResolvedProfile& profile, const FeatureIndex& features) {
    const Rules& rules = profile.rules;
    const Cost toll = rules.zoc == ZoneOfControl::toll ? rules.zoc_cost : Cost{};
    std::int64_t ticks = features.common_ticks();
    for (const Cost cost : {rules.ally_cost, rules.enemy_cost, rules.climb_cost, toll}) {
        ticks = common_divisor(ticks, cost);
    }
    for (const Cost cost : profile.edge_costs) {
        ticks = common_divisor(ticks, cost);
    }
    return ticks;
}

PriceTable<std::uint8_t> cut_to_bytes(const PriceTable<Quanta>& prices) {
    PriceTable<std::uint8_t> bytes{};
    std::ranges::transform(prices, bytes.begin(), [](Quanta price) {
        return static_cast<std::uint8_t>(std::min(price, 255));
    });
    return bytes;
}

} // namespace

Tariff::Tariff(const StepRules& rules) {
    const SnapshotIndex& index = *rules.detail_index();
    const ResolvedProfile& profile = index.profile(rules.detail_identity());
    const bool has_diagonals = index.scenario().board.grid == Grid::square8;
    const auto diagonal_cost = [&](Cost cost) {
        return has_diagonals ? profile.rules.diagonal.scale(cost) : cost;
    };

    std::vector<Cost> costs = prices_to_class(profile);
    quantum = surcharge_divisor(profile, index.features());
    for (const Cost cost : costs) {
        quantum = common_divisor(common_divisor(quantum, cost), diagonal_cost(cost));
    }
    quantum = std::max<std::int64_t>(quantum, 1);

    has_unclassed_terrain = costs.size() >= code::price_classes;
    costs.resize(std::min(costs.size(), code::price_classes - 1));
    straight.fill(unaffordable);
    diagonal.fill(unaffordable);
    for (std::size_t rank = 0; rank < costs.size(); ++rank) {
        straight[rank + 1] = quanta_of(costs[rank]);
        diagonal[rank + 1] = quanta_of(diagonal_cost(costs[rank]));
        cheapest = std::min(cheapest, straight[rank + 1]);
        dearest = std::max(dearest, diagonal[rank + 1]);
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
        const auto price_class = found == costs.end() ? 0 : found - costs.begin() + 1;
        const CellCode stop = profile.forbids_stop_on(terrain) ? code::no_stop : 0;
        terrain_codes.push_back(
            cost.is_finite() ? static_cast<CellCode>(price_class | stop | code::open) : code::wall);
    }
}

} // namespace rangelab::detail
