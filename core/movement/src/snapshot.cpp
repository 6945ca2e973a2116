#include <rangelab/movement/snapshot.hpp>

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/movement/detail/snapshot_index.hpp>

namespace rangelab {
namespace {

template <class Entry>
[[noreturn]] void throw_unknown(const std::string& kind, const std::vector<Entry>& table,
                                const std::string& id) {
    std::vector<std::string_view> ids;
    ids.reserve(table.size());
    for (const Entry& entry : table) {
        ids.emplace_back(entry.id.text());
    }
    throw Error{"unknown " + kind + ' ' + detail::in_quotes(id) +
                (ids.empty()
                     ? "; the map has none"
                     : "; the nearest is " + detail::in_quotes(detail::nearest_name(ids, id)))};
}

template <class Entry>
std::uint32_t position_by_id(const char* kind, const std::vector<Entry>& table,
                             const decltype(Entry::id)& id) {
    const Entry* entry = find_by_id(table, id);
    if (entry == nullptr) {
        throw_unknown(kind, table, id.text());
    }
    return static_cast<std::uint32_t>(entry - table.data());
}

} // namespace

Snapshot::Snapshot(Scenario scenario)
    : index_{std::make_shared<const detail::SnapshotIndex>(std::move(scenario))} {}

const Scenario& Snapshot::scenario() const {
    return index_->scenario();
}

Mover Snapshot::mover(const UnitId& unit) const {
    const std::vector<Unit>& units = scenario().occupancy.units;
    const std::optional<std::uint32_t> position = index_->find_unit(unit);
    if (!position) {
        throw_unknown("unit", units, unit.text());
    }
    return detail::mover_of(index_, *position);
}

Mover Snapshot::probe(Cell at, const ProfileId& profile) const {
    const detail::Identity identity{position_by_id("profile", scenario().profiles, profile)};
    if (const CellRect bounds = scenario().board.bounds(); !bounds.contains(at)) {
        throw Error{to_string(at) + " is off the board, which runs from " +
                    to_string(bounds.origin) + " to " + to_string(bounds.last())};
    }
    const detail::ResolvedProfile& resolved = index_->profile(identity);
    return {.step_rules = {index_, identity},
            .start = at,
            .move = resolved.move,
            .attack = resolved.attack,
            .attacks = resolved.attacks};
}

Mover Snapshot::mover_of(UnitIndex unit) const {
    return detail::mover_of(index_, static_cast<std::uint32_t>(unit));
}

std::optional<UnitIndex> Snapshot::find_unit(const UnitId& id) const {
    const std::optional<std::uint32_t> position = index_->find_unit(id);
    return position ? std::optional{UnitIndex{*position}} : std::nullopt;
}

std::vector<UnitIndex> Snapshot::units_at(Cell cell) const {
    std::vector<UnitIndex> units;
    for (const std::uint32_t position : index_->units_at(cell)) {
        units.push_back(UnitIndex{position});
    }
    return units;
}

std::span<const ObjectIndex> Snapshot::objects_at(Cell cell) const {
    return index_->objects_on(cell);
}

std::vector<EdgeIndex> Snapshot::edges_at(Cell cell) const {
    std::vector<EdgeIndex> edges;
    for (const detail::EdgeSide& side : index_->edges_at(cell)) {
        edges.push_back(EdgeIndex{side.edge});
    }
    return edges;
}

std::optional<EdgeIndex> Snapshot::edge_between(Cell a, Cell b) const {
    const detail::EdgeSide* side = index_->edge_between(a, b);
    return side == nullptr ? std::nullopt : std::optional{EdgeIndex{side->edge}};
}

std::span<const Step> Snapshot::links_from(Cell cell) const {
    return index_->link_steps_from(cell);
}

const Unit& Snapshot::unit(UnitIndex index) const {
    return scenario().occupancy.units[position_of(index)];
}

Body Snapshot::body(UnitIndex index) const {
    return mover_of(index).body();
}

const Object& Snapshot::object(ObjectIndex index) const {
    return scenario().occupancy.objects[position_of(index)];
}

const Edge& Snapshot::edge(EdgeIndex index) const {
    return scenario().board.edges[position_of(index)];
}

const EdgeType& Snapshot::edge_type(EdgeIndex index) const {
    const Edge& entry = edge(index);
    return scenario().board.edge_types[index_->edge_between(entry.from, entry.to)->type];
}

bool Snapshot::are_allies(UnitIndex a, UnitIndex b) const {
    return index_->are_allies(index_->identity_of(static_cast<std::uint32_t>(a)),
                              index_->identity_of(static_cast<std::uint32_t>(b)));
}

Cost Snapshot::terrain_cost(const ProfileId& profile, const TerrainId& terrain) const {
    return index_->profile({position_by_id("profile", scenario().profiles, profile)})
        .terrain_costs[position_by_id("terrain", scenario().board.terrains, terrain)];
}

Mover Mover::as_profile(const ProfileId& profile) const {
    if (profile == step_rules.profile().id) {
        return *this;
    }
    detail::Identity identity = step_rules.detail_identity();
    identity.profile = position_by_id("profile", step_rules.scenario().profiles, profile);
    const detail::ResolvedProfile& resolved = step_rules.detail_index()->profile(identity);
    Mover changed = *this;
    changed.step_rules = {step_rules.detail_index(), identity};
    changed.set_move(resolved.move);
    changed.attacks = resolved.attacks;
    changed.attack = resolved.attack;
    return changed;
}

Mover Mover::carried_to(const Snapshot& snapshot) const {
    const Unit* unit = step_rules.unit();
    detail::Identity identity = unit == nullptr
                                    ? detail::Identity{}
                                    : snapshot.mover(unit->id).step_rules.detail_identity();
    identity.profile =
        position_by_id("profile", snapshot.scenario().profiles, step_rules.profile().id);
    Mover carried = *this;
    carried.step_rules = {snapshot.detail_index(), identity};
    return carried;
}

} // namespace rangelab
