#include "reference_search.hpp"

#include <algorithm>
#include <cstdlib>

namespace rangelab::test {

ReferenceMover::ReferenceMover(Scenario scenario, Unit unit)
    : scenario_{std::move(scenario)}, unit_{std::move(unit)} {
    for (std::optional<ProfileId> id = unit_.profile; id; id = lineage_.back().extends) {
        lineage_.push_back(*std::ranges::find(scenario_.profiles, *id, &Profile::id));
    }
}

template <class T>
T ReferenceMover::rule(T Rules::* of_map, std::optional<T> RuleOverrides::* of_profile) const {
    for (const Profile& profile : lineage_) {
        if (profile.rules.*of_profile) {
            return *(profile.rules.*of_profile);
        }
    }
    return scenario_.rules.*of_map;
}

template <class T>
std::optional<T> ReferenceMover::inherited(std::optional<T> Profile::* member) const {
    for (const Profile& profile : lineage_) {
        if (profile.*member) {
            return profile.*member;
        }
    }
    return std::nullopt;
}

template <class Key>
std::optional<Cost> ReferenceMover::inherited(std::map<Key, Cost> Profile::* table,
                                              const Key& key) const {
    for (const Profile& profile : lineage_) {
        if ((profile.*table).contains(key)) {
            return (profile.*table).at(key);
        }
    }
    return std::nullopt;
}

bool ReferenceMover::touch(Cell a, Cell b) const {
    const Grid grid = scenario_.board.grid;
    const int across = std::abs(a.x - b.x);
    const int down = std::abs(a.y - b.y);
    if (grid == Grid::square4) {
        return across + down == 1;
    }
    if (grid == Grid::square8) {
        return std::max(across, down) == 1;
    }
    // Hexes touch a whole cell apart within a line, or half a cell apart in adjacent lines.
    const bool in_rows = grid == Grid::hex_odd_r || grid == Grid::hex_even_r;
    const bool odd_lines_shift = grid == Grid::hex_odd_r || grid == Grid::hex_odd_q;
    const auto half_cells = [&](Cell cell) {
        const bool odd_line = (in_rows ? cell.y : cell.x) % 2 != 0;
        return 2 * (in_rows ? cell.x : cell.y) + (odd_line == odd_lines_shift ? 1 : 0);
    };
    const int lines_apart = in_rows ? down : across;
    const int halves_apart = std::abs(half_cells(a) - half_cells(b));
    return (lines_apart == 0 && halves_apart == 2) || (lines_apart == 1 && halves_apart == 1);
}

bool ReferenceMover::is_ally(const Unit& other) const {
    if (unit_.team.empty()) {
        return false;
    }
    const auto holds_both = [&](const Alliance& teams) {
        return std::ranges::count(teams, unit_.team) > 0 &&
               std::ranges::count(teams, other.team) > 0;
    };
    return other.team == unit_.team ||
           std::ranges::any_of(scenario_.occupancy.alliances, holds_both);
}

std::vector<const Unit*> ReferenceMover::others_at(Cell cell) const {
    std::vector<const Unit*> others;
    for (const Unit& other : scenario_.occupancy.units) {
        if (other.at == cell && other.id != unit_.id) {
            others.push_back(&other);
        }
    }
    return others;
}

namespace {

bool acts_as_blocker(const Object& object) {
    return object.kind == ObjectKind::blocker || (object.kind == ObjectKind::door && !object.open);
}

} // namespace

Passage ReferenceMover::passage_at(Cell cell) const {
    std::vector<Passage> allowed;
    for (const Unit* other : others_at(cell)) {
        allowed.push_back(is_ally(*other) ? rule(&Rules::ally, &RuleOverrides::ally)
                                          : rule(&Rules::enemy, &RuleOverrides::enemy));
    }
    for (const Object& object : scenario_.occupancy.objects) {
        if (object.at == cell && acts_as_blocker(object)) {
            allowed.push_back(rule(&Rules::blocker, &RuleOverrides::blocker));
        }
    }
    for (const Passage strictest : {Passage::block, Passage::pass}) {
        if (std::ranges::count(allowed, strictest) > 0) {
            return strictest;
        }
    }
    return Passage::share;
}

bool ReferenceMover::in_zone(Cell cell) const {
    const bool lifted =
        rule(&Rules::zoc_ally_lifts, &RuleOverrides::zoc_ally_lifts) &&
        std::ranges::any_of(others_at(cell), [&](const Unit* other) { return is_ally(*other); });
    return !lifted && std::ranges::any_of(scenario_.occupancy.units, [&](const Unit& other) {
        return other.zoc && touch(other.at, cell) && other.id != unit_.id && !is_ally(other);
    });
}

bool ReferenceMover::may_stop(Cell cell) const {
    if (cell == unit_.at) {
        return true;
    }
    for (const Object& object : scenario_.occupancy.objects) {
        if (object.at == cell && object.kind == ObjectKind::reservation &&
            (unit_.id.empty() || object.reserved_for != unit_.id)) {
            return false;
        }
    }
    const Terrain* terrain = scenario_.board.terrain_at(cell);
    const auto no_stop = inherited(&Profile::no_stop);
    if (terrain != nullptr && no_stop && std::ranges::count(*no_stop, terrain->id) > 0) {
        return false;
    }
    return passage_at(cell) == Passage::share;
}

Cost ReferenceMover::ground_price(Cell cell) const {
    const Terrain* terrain = scenario_.board.terrain_at(cell);
    if (terrain == nullptr) {
        return rule(&Rules::void_cost, &RuleOverrides::void_cost);
    }
    if (const auto listed = inherited(&Profile::costs, terrain->id)) {
        return *listed;
    }
    std::vector<Cost> tagged;
    for (const Tag& tag : terrain->tags) {
        if (const auto listed = inherited(&Profile::tag_costs, tag)) {
            tagged.push_back(*listed);
        }
    }
    return tagged.empty() ? terrain->cost : std::ranges::max(tagged);
}

Cost ReferenceMover::occupant_price(Cell cell) const {
    Cost price = passage_at(cell) == Passage::block ? Cost::blocked() : Cost{};
    for (const Unit* other : others_at(cell)) {
        price += is_ally(*other) ? rule(&Rules::ally_cost, &RuleOverrides::ally_cost)
                                 : rule(&Rules::enemy_cost, &RuleOverrides::enemy_cost);
    }
    for (const Object& object : scenario_.occupancy.objects) {
        if (object.at == cell && object.kind == ObjectKind::hazard) {
            price += object.cost;
        }
    }
    return price;
}

Cost ReferenceMover::edge_price(Cell from, Cell to) const {
    for (const Edge& edge : scenario_.board.edges) {
        const bool forwards = edge.from == from && edge.to == to;
        const bool backwards = edge.from == to && edge.to == from;
        if (!edge.open && (forwards || (backwards && !edge.one_way))) {
            const auto type =
                std::ranges::find(scenario_.board.edge_types, edge.type, &EdgeType::id);
            return inherited(&Profile::edge_costs, edge.type).value_or(type->cost);
        }
    }
    return {};
}

Cost ReferenceMover::slope_price(Cell from, Cell to) const {
    const Tiles& tiles = scenario_.board.tiles;
    const int rise = tiles.height(to).level - tiles.height(from).level;
    if (rise > rule(&Rules::climb, &RuleOverrides::climb).levels ||
        -rise > rule(&Rules::drop, &RuleOverrides::drop).levels) {
        return Cost::blocked();
    }
    Cost price;
    for (int level = 0; level < rise; ++level) {
        price += rule(&Rules::climb_cost, &RuleOverrides::climb_cost);
    }
    return price;
}

Cost ReferenceMover::zone_price(Cell from, Cell to) const {
    const ZoneOfControl zoc = rule(&Rules::zoc, &RuleOverrides::zoc);
    if (zoc == ZoneOfControl::no_slip && in_zone(from) && in_zone(to)) {
        return Cost::blocked();
    }
    if (zoc == ZoneOfControl::toll && in_zone(from)) {
        return rule(&Rules::zoc_cost, &RuleOverrides::zoc_cost);
    }
    return {};
}

bool ReferenceMover::may_cut_corner(Cell from, Cell to) const {
    const bool blockers_block = rule(&Rules::blocker, &RuleOverrides::blocker) == Passage::block;
    int clear = 0;
    int open = 0;
    for (const Cell flank : {Cell{from.x, to.y}, Cell{to.x, from.y}}) {
        const auto closes_flank = [&](const Object& object) {
            const bool impassable = object.kind == ObjectKind::hazard && !object.cost.is_finite();
            return object.at == flank &&
                   (impassable || (blockers_block && acts_as_blocker(object)));
        };
        if (edge_price(from, flank) == Cost{} && edge_price(flank, to) == Cost{}) {
            ++clear;
            if (ground_price(flank).is_finite() &&
                std::ranges::none_of(scenario_.occupancy.objects, closes_flank)) {
                ++open;
            }
        }
    }
    const Corners corners = rule(&Rules::corners, &RuleOverrides::corners);
    return (corners == Corners::never && open == 2) || (corners == Corners::one && open >= 1) ||
           (corners == Corners::always && clear >= 1);
}

ReferenceMover::Hop ReferenceMover::walk(Position from, Cell to) const {
    const auto [here, dear_next] = from;
    const Cost ground = ground_price(to);
    const Cost extras = occupant_price(to) + slope_price(here, to) + zone_price(here, to);
    const bool diagonal = scenario_.board.grid == Grid::square8 && here.x != to.x && here.y != to.y;
    if (!diagonal) {
        return {{to, dear_next}, ground + extras + edge_price(here, to)};
    }
    if (!ground.is_finite() || !may_cut_corner(here, to)) {
        return {{to, dear_next}, Cost::blocked()};
    }
    const Diagonal policy = rule(&Rules::diagonal, &RuleOverrides::diagonal);
    if (policy.alternates()) {
        return {{to, !dear_next}, ground + extras + Cost::points(dear_next ? 1 : 0)};
    }
    const std::int64_t exact = ground.ticks() * policy.factor().ticks();
    const std::int64_t rounded = exact / 10'000 + (exact % 10'000 >= 5'000 ? 1 : 0);
    return {{to, dear_next}, Cost::from_ticks(rounded) + extras};
}

std::vector<ReferenceMover::Hop> ReferenceMover::hops(Position from) const {
    const Cell here = from.first;
    std::vector<Hop> found;
    for (const Cell to : CellRect{here, 1, 1}.grown(1)) {
        if (touch(here, to) && scenario_.board.bounds().contains(to)) {
            found.push_back(walk(from, to));
        }
    }
    for (const Link& link : scenario_.board.links) {
        if (link.from == here || (link.two_way && link.to == here)) {
            const Cell to = link.from == here ? link.to : link.from;
            found.push_back(
                {{to, from.second},
                 link.cost + ground_price(to) + occupant_price(to) + zone_price(here, to)});
        }
    }
    return found;
}

Cost ReferenceMover::full_move() const {
    return unit_.move.value_or(inherited(&Profile::move).value_or(Cost::points(5)));
}

std::vector<ReferenceMover::Hop> ReferenceMover::onward(Position from, Cost so_far,
                                                        Cost budget) const {
    // Every step costs something, so only a unit that has not moved yet has spent nothing.
    const bool halted = so_far > Cost{} &&
                        rule(&Rules::zoc, &RuleOverrides::zoc) == ZoneOfControl::stop &&
                        in_zone(from.first);
    if (halted || so_far >= budget) {
        return {};
    }
    const bool may_overspend = rule(&Rules::last_step, &RuleOverrides::last_step) == LastStep::any;
    std::vector<Hop> allowed;
    for (const Hop& hop : hops(from)) {
        if (hop.price.is_finite() && (may_overspend || so_far + hop.price <= budget)) {
            allowed.push_back({hop.to, so_far + hop.price});
        }
    }
    return allowed;
}

namespace {

template <class Table, class Key> bool lower_to(Table& table, const Key& key, Cost cost) {
    if (table.contains(key) && table.at(key) <= cost) {
        return false;
    }
    table[key] = cost;
    return true;
}

} // namespace

ReferenceMover::Spending ReferenceMover::one_turn(const std::vector<Cell>& starts,
                                                  Cost budget) const {
    Spending spending;
    for (const Cell start : starts) {
        spending[{start, false}] = Cost{};
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (const auto& [position, so_far] : Spending{spending}) {
            for (const Hop& hop : onward(position, so_far, budget)) {
                changed = lower_to(spending, hop.to, hop.price) || changed;
            }
        }
    }
    return spending;
}

std::map<Cell, ReferenceMover::Arrival> ReferenceMover::range(int turns) const {
    std::map<Cell, Arrival> reached;
    std::vector<Cell> starts{unit_.at};
    for (int turn = 1; turn <= turns; ++turn) {
        const Cost budget = turn == 1 ? full_move() - unit_.spent : full_move();
        for (const auto& [position, cost] : one_turn(starts, budget)) {
            const Cell cell = position.first;
            if (!reached.contains(cell) ||
                (reached[cell].turn == turn && cost < reached[cell].cost)) {
                reached[cell] = {cost, turn, may_stop(cell)};
            }
        }
        starts.clear();
        for (const auto& [cell, arrival] : reached) {
            if (arrival.may_stop) {
                starts.push_back(cell);
            }
        }
    }
    return reached;
}

std::optional<Cost> ReferenceMover::price_of_move(std::span<const Cell> cells) const {
    if (cells.empty() || cells.front() != unit_.at || !may_stop(cells.back())) {
        return std::nullopt;
    }
    Spending ways{{{unit_.at, false}, Cost{}}};
    for (const Cell next : cells.subspan(1)) {
        Spending further;
        for (const auto& [position, so_far] : ways) {
            for (const Hop& hop : onward(position, so_far, full_move() - unit_.spent)) {
                if (hop.to.first == next) {
                    lower_to(further, hop.to, hop.price);
                }
            }
        }
        ways = further;
    }
    std::optional<Cost> least;
    for (const auto& [position, cost] : ways) {
        least = std::min(least.value_or(cost), cost);
    }
    return least;
}

} // namespace rangelab::test
