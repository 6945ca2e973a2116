#include <rangelab/movement/snapshot.hpp>

#include "index/snapshot_index.hpp"

#include <rangelab/board/error.hpp>

namespace rangelab {
namespace {

std::uint32_t profile_by_id(const detail::SnapshotIndex& index, const ProfileId& id) {
    return detail::position_by_id("profile", index.setting().tables->source().profiles, id);
}

/// With a constant for any member, GCC would first clear the whole mover, which takes a twentieth
/// of a small query. So the parity is an argument.
Mover mover_from(StepRules&& rules, const Unit& entry, Cell start, DiagonalParity parity) {
    const detail::ResolvedProfile& profile = rules.detail_index()->profile(rules.detail_identity());
    const auto& attacks = entry.attacks || entry.attack ? entry.attacks : profile.attacks;
    return {.step_rules = std::move(rules),
            .start = start,
            .move = entry.move.value_or(profile.move),
            .spent = entry.spent,
            .parity = parity,
            .attack = attacks ? detail::span_of(*attacks) : entry.attack.value_or(profile.attack),
            .points = entry.points,
            .attacks = attacks};
}

} // namespace

Snapshot::Snapshot(Scenario scenario) : index_{detail::SnapshotIndex::of(std::move(scenario))} {}

const Scenario& Snapshot::scenario() const {
    return index_->scenario();
}

Mover Snapshot::mover(const UnitId& unit) const {
    return mover_of(detail::unit_by_id(*index_, unit));
}

Mover Snapshot::mover_of(UnitIndex unit) const {
    const detail::Army& army = index_->army();
    return mover_from({index_, index_->identity_of(unit)}, army.entry(unit), army.place(unit),
                      DiagonalParity::even);
}

Mover Snapshot::probe(Cell at, const ProfileId& profile) const {
    const detail::Identity identity{profile_by_id(*index_, profile)};
    if (const CellRect bounds = tiles().bounds(); !bounds.contains(at)) {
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

Grid Snapshot::grid() const {
    return index_->setting().grid;
}

const Tiles& Snapshot::tiles() const {
    return index_->setting().tiles;
}

const Terrain* Snapshot::terrain_at(Cell cell) const {
    return index_->setting().tables->terrain(tiles().terrain(cell));
}

std::size_t Snapshot::unit_count() const {
    return index_->army().size();
}

std::optional<UnitIndex> Snapshot::find_unit(const UnitId& id) const {
    return index_->army().find(id);
}

std::vector<UnitIndex> Snapshot::units_at(Cell cell) const {
    std::vector<UnitIndex> units;
    index_->army().for_each_near({cell, 1, 1}, [&](UnitIndex unit) {
        if (body(unit).covers(cell)) {
            units.push_back(unit);
        }
    });
    std::ranges::sort(units);
    return units;
}

std::span<const ObjectIndex> Snapshot::objects_at(Cell cell) const {
    return index_->setting().objects_at(cell);
}

std::vector<EdgeIndex> Snapshot::edges_at(Cell cell) const {
    std::vector<EdgeIndex> edges;
    for (const detail::EdgeSide& side : index_->setting().fixtures->edges_at(cell)) {
        edges.push_back(side.edge);
    }
    return edges;
}

std::optional<EdgeIndex> Snapshot::edge_between(Cell a, Cell b) const {
    const detail::EdgeSide* side = index_->setting().fixtures->edge_between(a, b);
    return side == nullptr ? std::nullopt : std::optional{side->edge};
}

std::span<const Step> Snapshot::links_from(Cell cell) const {
    return index_->setting().fixtures->links_from(cell);
}

const Unit& Snapshot::unit(UnitIndex index) const {
    return index_->unit(index);
}

Body Snapshot::body(UnitIndex index) const {
    return index_->body(index);
}

const Object& Snapshot::object(ObjectIndex index) const {
    return index_->setting().object(index);
}

const Edge& Snapshot::edge(EdgeIndex index) const {
    return index_->setting().edge(index);
}

const EdgeType& Snapshot::edge_type(EdgeIndex index) const {
    const detail::Setting& setting = index_->setting();
    return setting.tables->source().board.edge_types[setting.fixtures->type_of(index)];
}

bool Snapshot::are_allies(UnitIndex a, UnitIndex b) const {
    const detail::Army& army = index_->army();
    return index_->setting().teams->are_allies(army.role(a).team, army.role(b).team);
}

Cost Snapshot::terrain_cost(const ProfileId& profile, const TerrainId& terrain) const {
    const std::vector<Terrain>& terrains = index_->setting().tables->source().board.terrains;
    return index_->profile({profile_by_id(*index_, profile)})
        .terrain_costs[detail::position_by_id("terrain", terrains, terrain)];
}

Mover Mover::as_profile(const ProfileId& profile) const {
    if (profile == step_rules.profile().id) {
        return *this;
    }
    detail::Identity identity = step_rules.detail_identity();
    identity.profile = profile_by_id(*step_rules.detail_index(), profile);
    const detail::ResolvedProfile& resolved = step_rules.detail_index()->profile(identity);
    Mover changed = *this;
    changed.step_rules = {step_rules.detail_index(), identity};
    changed.set_move(resolved.move);
    changed.attack = resolved.attack;
    changed.attacks = resolved.attacks;
    return changed;
}

Mover Mover::carried_to(const Snapshot& snapshot) const {
    const detail::SnapshotIndex& index = *snapshot.detail_index();
    const Unit* unit = step_rules.unit();
    detail::Identity identity = unit == nullptr
                                    ? detail::Identity{}
                                    : index.identity_of(detail::unit_by_id(index, unit->id));
    identity.profile = profile_by_id(index, step_rules.profile().id);
    identity.size = step_rules.detail_identity().size;
    Mover carried = *this;
    carried.step_rules = {snapshot.detail_index(), identity};
    return carried;
}

} // namespace rangelab
