#include "planes/feature_index.hpp"

#include "planes/layout.hpp"

#include <numeric>

namespace rangelab::detail {

std::int64_t common_divisor(std::int64_t ticks, Cost cost) {
    return cost.is_finite() ? std::gcd(ticks, cost.ticks()) : ticks;
}

FeatureIndex::FeatureIndex(const SnapshotIndex& index) {
    const Scenario& scenario = index.scenario();
    index_blocks(scenario);

    std::vector<std::pair<Cell, LinkEntry>> entries;
    for (std::uint32_t position = 0; position < scenario.board.links.size(); ++position) {
        const Link& link = scenario.board.links[position];
        entries.push_back({link.to, {link.from, LinkIndex{position}}});
        if (link.two_way) {
            entries.push_back({link.from, {link.to, LinkIndex{position}}});
        }
        common_ticks_ = common_divisor(common_ticks_, link.cost);
    }
    links_ = CellMultimap<LinkEntry>{entries};

    for (const Object& object : scenario.occupancy.objects) {
        if (object.kind == ObjectKind::hazard) {
            common_ticks_ = common_divisor(common_ticks_, object.cost);
        } else if (object.kind == ObjectKind::reservation) {
            if (const std::optional<std::uint32_t> unit = index.find_unit(object.reserved_for)) {
                reservations_.resize(scenario.occupancy.units.size());
                reservations_[*unit].push_back(object.at);
            }
        }
    }
}

void FeatureIndex::index_blocks(const Scenario& scenario) {
    const Layout layout{scenario.board.bounds()};
    std::vector<std::pair<Cell, Cell>> entries;
    const auto add = [&](Cell cell) {
        for (const Cell block : layout.blocks_of(CellRect{cell, 1, 1}.grown(1))) {
            entries.emplace_back(block, cell);
        }
    };
    for (const Unit& unit : scenario.occupancy.units) {
        add(unit.at);
    }
    for (const Object& object : scenario.occupancy.objects) {
        add(object.at);
    }
    for (const Edge& edge : scenario.board.edges) {
        add(edge.from);
        add(edge.to);
    }
    for (const Link& link : scenario.board.links) {
        add(link.from);
        add(link.to);
    }
    by_block_ = CellMultimap<Cell>{entries};
}

} // namespace rangelab::detail
