#include "index/fixtures.hpp"

#include <numeric>

namespace rangelab::detail {

std::int64_t common_divisor(std::int64_t ticks, Cost cost) {
    return cost.is_finite() ? std::gcd(ticks, cost.ticks()) : ticks;
}

Fixtures::Fixtures(std::shared_ptr<const Scenario> origin)
    : origin_{std::move(origin)}, corner_{origin_->board.bounds().grown(square_side).origin} {
    index_objects();
    index_edges();
    index_links();
    index_squares();
}

void Fixtures::index_objects() {
    std::vector<std::pair<Cell, ObjectIndex>> entries;
    for (const Object& object : origin_->occupancy.objects) {
        entries.emplace_back(object.at, static_cast<ObjectIndex>(entries.size()));
        if (object.kind == ObjectKind::hazard) {
            common_ticks_ = common_divisor(common_ticks_, object.cost);
            has_hazard_that_ends_move_ = has_hazard_that_ends_move_ || object.ends_move;
        } else if (object.kind == ObjectKind::reservation) {
            reservations_[object.reserved_for].push_back(object.at);
        }
    }
    objects_ = CellMultimap<ObjectIndex>{entries};
}

void Fixtures::index_edges() {
    const auto types = positions_by_id(origin_->board.edge_types);
    std::vector<std::pair<Cell, EdgeSide>> sides;
    for (const Edge& edge : origin_->board.edges) {
        const auto index = static_cast<EdgeIndex>(edge_types_.size());
        const std::uint32_t type = edge_types_.emplace_back(types.at(edge.type));
        sides.push_back({edge.from, {edge.to, index, type}});
        sides.push_back({edge.to, {edge.from, index, type}});
    }
    edges_ = CellMultimap<EdgeSide>{sides};
}

void Fixtures::index_links() {
    std::vector<std::pair<Cell, Step>> exits;
    std::vector<std::pair<Cell, Step>> entries;
    const auto add = [&](const Step& step) {
        exits.emplace_back(step.from, step);
        entries.emplace_back(step.to, step);
    };
    for (std::uint32_t position = 0; position < origin_->board.links.size(); ++position) {
        const Link& link = origin_->board.links[position];
        add({link.from, link.to, LinkIndex{position}});
        if (link.two_way) {
            add({link.to, link.from, LinkIndex{position}});
        }
        common_ticks_ = common_divisor(common_ticks_, link.cost);
        has_link_for_some_only_ = has_link_for_some_only_ || !link.only.empty();
    }
    link_exits_ = CellMultimap<Step>{exits};
    link_entries_ = CellMultimap<Step>{entries};
}

void Fixtures::index_squares() {
    std::vector<std::pair<Cell, Cell>> entries;
    const auto add = [&](Cell cell) {
        const CellRect around = CellRect{cell, 1, 1}.grown(1);
        for (const Cell square :
             CellRect::spanning(square_of(around.origin), square_of(around.last()))) {
            entries.emplace_back(square, cell);
        }
    };
    for (const Object& object : origin_->occupancy.objects) {
        add(object.at);
    }
    for (const Edge& edge : origin_->board.edges) {
        add(edge.from);
        add(edge.to);
    }
    for (const Link& link : origin_->board.links) {
        add(link.from);
        add(link.to);
    }
    by_square_ = CellMultimap<Cell>{entries};
}

} // namespace rangelab::detail
