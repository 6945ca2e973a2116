#include "reference_rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace rangelab::test {
namespace {

bool acts_as_blocker(const Object& object) {
    return object.kind == ObjectKind::blocker || (object.kind == ObjectKind::door && !object.open);
}

template <class List, class T> bool is_among(const List& list, const T& value) {
    return std::ranges::count(list, value) > 0;
}

} // namespace

ReferenceRules::ReferenceRules(Scenario scenario, Unit unit)
    : scenario_{std::move(scenario)}, unit_{std::move(unit)} {}

std::vector<const Profile*> ReferenceRules::lineage(const Unit& unit) const {
    std::vector<const Profile*> chain;
    for (std::optional<ProfileId> id = unit.profile; id; id = chain.back()->extends) {
        chain.push_back(&*std::ranges::find(scenario_.profiles, *id, &Profile::id));
    }
    return chain;
}

template <class T>
T ReferenceRules::rule(T Rules::* of_map, std::optional<T> RuleOverrides::* of_profile) const {
    for (const Profile* profile : lineage(unit_)) {
        if (profile->rules.*of_profile) {
            return *(profile->rules.*of_profile);
        }
    }
    return scenario_.rules.*of_map;
}

template <class T>
std::optional<T> ReferenceRules::inherited(const Unit& unit,
                                           std::optional<T> Profile::* member) const {
    for (const Profile* profile : lineage(unit)) {
        if (profile->*member) {
            return profile->*member;
        }
    }
    return std::nullopt;
}

template <class Key>
std::optional<Cost> ReferenceRules::inherited(std::map<Key, Cost> Profile::* table,
                                              const Key& key) const {
    for (const Profile* profile : lineage(unit_)) {
        if ((profile->*table).contains(key)) {
            return (profile->*table).at(key);
        }
    }
    return std::nullopt;
}

Cost ReferenceRules::full_move() const {
    return unit_.move.value_or(inherited(unit_, &Profile::move).value_or(Cost::points(5)));
}

LastStep ReferenceRules::last_step() const {
    return rule(&Rules::last_step, &RuleOverrides::last_step);
}

bool ReferenceRules::lies_in_rows() const {
    return scenario_.board.grid == Grid::hex_odd_r || scenario_.board.grid == Grid::hex_even_r;
}

/// How far along its row or column a hex lies.
int ReferenceRules::half_cells(Cell hex) const {
    const Grid grid = scenario_.board.grid;
    const bool odd_lines_shift = grid == Grid::hex_odd_r || grid == Grid::hex_odd_q;
    const bool odd_line = (lies_in_rows() ? hex.y : hex.x) % 2 != 0;
    return 2 * (lies_in_rows() ? hex.x : hex.y) + (odd_line == odd_lines_shift ? 1 : 0);
}

bool ReferenceRules::touch(Cell a, Cell b) const {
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
    const int lines_apart = lies_in_rows() ? down : across;
    const int halves_apart = std::abs(half_cells(a) - half_cells(b));
    return (lines_apart == 0 && halves_apart == 2) || (lines_apart == 1 && halves_apart == 1);
}

Cell ReferenceRules::alongside(Cell part, Cell from, Cell to) const {
    Cell moved{part.x + to.x - from.x, part.y + to.y - from.y};
    if (scenario_.board.grid != Grid::square4 && scenario_.board.grid != Grid::square8) {
        const int wanted = half_cells(part) + half_cells(to) - half_cells(from);
        const int missing = (wanted - half_cells(moved)) / 2;
        (lies_in_rows() ? moved.x : moved.y) += missing;
    }
    return moved;
}

ReferenceRules::Cells ReferenceRules::body(const Unit& unit, Cell at) const {
    const bool on_squares =
        scenario_.board.grid == Grid::square4 || scenario_.board.grid == Grid::square8;
    Cells cells{at};
    for (int size = unit.size.value_or(inherited(unit, &Profile::size).value_or(1)); size > 1;
         --size) {
        for (const Cell inner : Cells{cells}) {
            for (const Cell next : CellRect{inner, 1, 1}.grown(1)) {
                const bool joins =
                    on_squares ? next.x >= inner.x && next.y >= inner.y : touch(inner, next);
                if (joins && !is_among(cells, next)) {
                    cells.push_back(next);
                }
            }
        }
    }
    return cells;
}

bool ReferenceRules::has_tag(const Unit& unit, const UnitTag& tag) const {
    return is_among(unit.tags, tag) ||
           is_among(inherited(unit, &Profile::tags).value_or(std::vector<UnitTag>{}), tag);
}

bool ReferenceRules::is_ally(const Unit& other) const {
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

std::vector<const Unit*> ReferenceRules::others() const {
    std::vector<const Unit*> present;
    for (const Unit& other : scenario_.occupancy.units) {
        if (other.id != unit_.id && (!other.hidden || is_ally(other))) {
            present.push_back(&other);
        }
    }
    return present;
}

std::vector<const Unit*> ReferenceRules::others_under(const Cells& cells) const {
    std::vector<const Unit*> under = others();
    std::erase_if(under, [&](const Unit* other) {
        return std::ranges::none_of(body(*other, other->at),
                                    [&](Cell cell) { return is_among(cells, cell); });
    });
    return under;
}

ReferenceRules::Treatment ReferenceRules::treatment(const Unit& other) const {
    const bool ally = is_ally(other);
    const Treatment usual =
        ally ? Treatment{rule(&Rules::ally, &RuleOverrides::ally),
                         rule(&Rules::ally_cost, &RuleOverrides::ally_cost)}
             : Treatment{rule(&Rules::enemy, &RuleOverrides::enemy),
                         rule(&Rules::enemy_cost, &RuleOverrides::enemy_cost), other.zoc};
    for (const Meeting& entry :
         inherited(unit_, &Profile::meets).value_or(std::vector<Meeting>{})) {
        if ((!entry.side || (*entry.side == Allegiance::ally) == ally) &&
            (entry.tag.empty() || has_tag(other, entry.tag))) {
            return {entry.passage.value_or(usual.passage), entry.cost.value_or(usual.cost),
                    usual.zone && entry.zone};
        }
    }
    return usual;
}

std::vector<const Object*> ReferenceRules::objects_under(const Cells& cells) const {
    std::vector<const Object*> under;
    for (const Object& object : scenario_.occupancy.objects) {
        if (is_among(cells, object.at)) {
            under.push_back(&object);
        }
    }
    return under;
}

bool ReferenceRules::keeps_out(const Object& object) const {
    return (object.kind == ObjectKind::hazard && !object.cost.is_finite()) ||
           (acts_as_blocker(object) &&
            rule(&Rules::blocker, &RuleOverrides::blocker) == Passage::block);
}

/// The enemies in whose zone any of the cells is.
std::vector<const Unit*> ReferenceRules::zones_around(const Cells& cells) const {
    const auto is_exposed = [&](Cell cell) {
        const Terrain* terrain = scenario_.board.terrain_at(cell);
        const bool lifted = rule(&Rules::zoc_ally_lifts, &RuleOverrides::zoc_ally_lifts) &&
                            std::ranges::any_of(others_under({cell}),
                                                [&](const Unit* other) { return is_ally(*other); });
        return !lifted && (terrain == nullptr || !terrain->no_zone);
    };
    std::vector<const Unit*> enemies;
    for (const Unit* other : others()) {
        const Cells theirs = body(*other, other->at);
        const auto is_in_zone = [&](Cell cell) {
            return !is_among(theirs, cell) &&
                   std::ranges::any_of(theirs, [&](Cell part) { return touch(part, cell); }) &&
                   is_exposed(cell);
        };
        if (std::ranges::any_of(cells, is_in_zone) && treatment(*other).zone) {
            enemies.push_back(other);
        }
    }
    return enemies;
}

bool ReferenceRules::may_stop(Cell cell) const {
    const Cells cells = body(unit_, cell);
    const auto objects_to = [&](const Object* object) {
        return (object->kind == ObjectKind::reservation &&
                (unit_.id.empty() || object->reserved_for != unit_.id)) ||
               (acts_as_blocker(*object) &&
                rule(&Rules::blocker, &RuleOverrides::blocker) != Passage::share);
    };
    const auto is_unfit = [&](Cell part) {
        const Terrain* terrain = scenario_.board.terrain_at(part);
        const auto no_stop = inherited(unit_, &Profile::no_stop);
        return terrain != nullptr && no_stop && is_among(*no_stop, terrain->id);
    };
    const auto shares = [&](const Unit* other) {
        return treatment(*other).passage == Passage::share;
    };
    return cell == unit_.at || (std::ranges::none_of(objects_under(cells), objects_to) &&
                                std::ranges::none_of(cells, is_unfit) &&
                                std::ranges::all_of(others_under(cells), shares));
}

Cost ReferenceRules::ground_price(Cell cell) const {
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

Transition ReferenceRules::transition(Cell from, Cell to) const {
    const auto names = [&](const GroundName& name, Cell cell) {
        const Terrain* terrain = scenario_.board.terrain_at(cell);
        return name.empty() || (terrain != nullptr && (terrain->id == TerrainId{name.text()} ||
                                                       is_among(terrain->tags, Tag{name.text()})));
    };
    for (const std::vector<Transition>& list :
         {inherited(unit_, &Profile::transitions).value_or(std::vector<Transition>{}),
          scenario_.transitions}) {
        for (const Transition& entry : list) {
            if (names(entry.from, from) && names(entry.to, to)) {
                return entry;
            }
        }
    }
    return {};
}

ReferenceRules::Hop ReferenceRules::edge_crossing(Cell from, Cell to) const {
    for (const Edge& edge : scenario_.board.edges) {
        const bool forwards = edge.from == from && edge.to == to;
        const bool backwards = edge.from == to && edge.to == from;
        if (!edge.open && (forwards || (backwards && !edge.one_way))) {
            const auto type =
                std::ranges::find(scenario_.board.edge_types, edge.type, &EdgeType::id);
            const std::optional<Cost> own = inherited(&Profile::edge_costs, edge.type);
            return own ? Hop{to, *own} : Hop{to, type->cost, type->ends_move};
        }
    }
    return {to, Cost{}};
}

Cost ReferenceRules::slope_price(Cell from, Cell to) const {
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
    for (int level = 0; level > rise; --level) {
        price += rule(&Rules::drop_cost, &RuleOverrides::drop_cost);
    }
    return price;
}

Cost ReferenceRules::diagonal_price(Cost straight) const {
    if (!straight.is_finite()) {
        return straight;
    }
    const std::int64_t exact =
        straight.ticks() * rule(&Rules::diagonal, &RuleOverrides::diagonal).factor().ticks();
    if (rule(&Rules::diagonal_round, &RuleOverrides::diagonal_round) == DiagonalRound::down) {
        return std::max(straight, Cost::points(static_cast<std::int32_t>(exact / 100'000'000)));
    }
    return Cost::from_ticks(exact / 10'000 + (exact % 10'000 >= 5'000 ? 1 : 0));
}

bool ReferenceRules::may_cut_corner(Cell from, Cell to) const {
    const auto is_free = [&](Cell a, Cell b) {
        return edge_crossing(a, b).price == Cost{} && !edge_crossing(a, b).ends;
    };
    int clear = 0;
    int open = 0;
    for (const Cell flank : {Cell{from.x, to.y}, Cell{to.x, from.y}}) {
        if (is_free(from, flank) && is_free(flank, to)) {
            ++clear;
            if (ground_price(flank).is_finite() &&
                std::ranges::none_of(objects_under({flank}),
                                     [&](const Object* object) { return keeps_out(*object); })) {
                ++open;
            }
        }
    }
    const Corners corners = rule(&Rules::corners, &RuleOverrides::corners);
    return (corners == Corners::never && open == 2) || (corners == Corners::one && open >= 1) ||
           (corners == Corners::always && clear >= 1);
}

ReferenceRules::Hop ReferenceRules::walk(Cell from, Cell to) const {
    const bool diagonal = scenario_.board.grid == Grid::square8 && from.x != to.x && from.y != to.y;
    Hop hop{to, Cost{}, false,
            diagonal && rule(&Rules::diagonal, &RuleOverrides::diagonal).alternates()};
    Cost dearest_straight;
    for (const Cell part : body(unit_, from)) {
        const Cell next = alongside(part, from, to);
        if (!scenario_.board.bounds().contains(next) || !ground_price(next).is_finite() ||
            (diagonal && !may_cut_corner(part, next))) {
            return {to, Cost::blocked()};
        }
        const Transition change = transition(part, next);
        const Hop edge = edge_crossing(part, next);
        const Cost straight = change.cost.value_or(ground_price(next));
        hop.price = std::max(hop.price, (diagonal ? diagonal_price(straight) : straight) +
                                            edge.price + slope_price(part, next));
        hop.ends = hop.ends || change.ends_move || edge.ends;
        dearest_straight = std::max(dearest_straight, straight);
    }
    const Cells cells = body(unit_, to);
    for (const Edge& edge : scenario_.board.edges) {
        if (is_among(cells, edge.from) && is_among(cells, edge.to) &&
            !edge_crossing(edge.from, edge.to).price.is_finite()) {
            return {to, Cost::blocked()};
        }
    }
    return arrive(from, hop, dearest_straight);
}

ReferenceRules::Hop ReferenceRules::arrive(Cell from, Hop hop, Cost straight_price) const {
    const Cells cells = body(unit_, hop.to);
    std::vector<Cost> surcharges{Cost{}};
    for (const Unit* other : others_under(cells)) {
        const Treatment met = treatment(*other);
        surcharges.push_back(met.passage == Passage::block ? Cost::blocked() : met.cost);
    }
    for (const Object* object : objects_under(cells)) {
        if (keeps_out(*object)) {
            surcharges.push_back(Cost::blocked());
        } else if (object->kind == ObjectKind::hazard) {
            surcharges.push_back(object->cost);
            hop.ends = hop.ends || object->ends_move;
        }
    }
    if (rule(&Rules::stacking, &RuleOverrides::stacking) == Stacking::max) {
        const Cost above_one =
            straight_price > Cost::points(1) ? straight_price - Cost::points(1) : Cost{};
        const Cost dearest = std::ranges::max(surcharges);
        surcharges = {dearest > above_one ? dearest - above_one : Cost{}};
    }
    for (const Cost surcharge : surcharges) {
        hop.price += surcharge;
    }
    return hop.price.is_finite() ? pass_zones(from, hop) : hop;
}

ReferenceRules::Hop ReferenceRules::pass_zones(Cell from, Hop hop) const {
    const ZoneOfControl zoc = rule(&Rules::zoc, &RuleOverrides::zoc);
    if (zoc == ZoneOfControl::none) {
        return hop;
    }
    const std::vector<const Unit*> before = zones_around(body(unit_, from));
    const std::vector<const Unit*> after = zones_around(body(unit_, hop.to));
    if (zoc == ZoneOfControl::no_slip && !before.empty() && !after.empty()) {
        hop.price = Cost::blocked();
    }
    if (zoc == ZoneOfControl::toll && !before.empty()) {
        hop.price += rule(&Rules::zoc_cost, &RuleOverrides::zoc_cost);
    }
    for (const Unit* enemy : after) {
        hop.ends = hop.ends || zoc == ZoneOfControl::stop ||
                   (zoc == ZoneOfControl::same_enemy && is_among(before, enemy));
    }
    return hop;
}

std::vector<ReferenceRules::Hop> ReferenceRules::hops(Cell from) const {
    std::vector<Hop> found;
    for (const Cell to : CellRect{from, 1, 1}.grown(1)) {
        if (touch(from, to)) {
            found.push_back(walk(from, to));
        }
    }
    for (const Link& link : scenario_.board.links) {
        const bool admits =
            link.only.empty() ||
            std::ranges::any_of(link.only, [&](const UnitTag& tag) { return has_tag(unit_, tag); });
        if ((link.from == from || (link.two_way && link.to == from)) && admits &&
            body(unit_, from).size() == 1) {
            const Cell to = link.from == from ? link.to : link.from;
            found.push_back(arrive(from, {to, link.cost + ground_price(to)}, ground_price(to)));
        }
    }
    std::erase_if(found, [](const Hop& hop) { return !hop.price.is_finite(); });
    return found;
}

} // namespace rangelab::test
