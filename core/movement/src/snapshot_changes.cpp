#include <rangelab/movement/snapshot.hpp>

#include "index/snapshot_index.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

namespace rangelab {
namespace {

using detail::Setting;
using detail::SnapshotIndex;

/// Throws what is wrong with the unit in this setting, if anything.
void require_valid(const Setting& setting, const Unit& unit) {
    Scenario alone = setting.bare_scenario();
    alone.occupancy.units = {unit};
    if (const std::optional<Problem> problem = find_error(alone)) {
        throw Error{"unit " + detail::in_quotes(unit.id.text()) + ", " +
                    problem->place.substr(problem->place.find('.') + 1) + ": " + problem->cause};
    }
}

template <class Edit>
std::shared_ptr<const SnapshotIndex> with_setting(const SnapshotIndex& index, Edit edit) {
    auto setting = std::make_shared<Setting>(index.setting());
    edit(*setting);
    return std::make_shared<SnapshotIndex>(std::move(setting), index.army());
}

/// Whether the tables agree on all that the army and the fixtures have worked in.
bool name_the_same(const detail::Tables& a, const detail::Tables& b) {
    const Scenario& first = a.source();
    const Scenario& second = b.source();
    const auto same_ids = []<class Entry>(const std::vector<Entry>& one,
                                          const std::vector<Entry>& other) {
        return std::ranges::equal(one, other, {}, &Entry::id, &Entry::id);
    };
    bool same = same_ids(first.board.terrains, second.board.terrains) &&
                same_ids(first.board.edge_types, second.board.edge_types) &&
                same_ids(first.profiles, second.profiles);
    const auto states_the_same = [](const Profile& one, const Profile& other) {
        return one.extends == other.extends && one.size == other.size && one.tags == other.tags;
    };
    if (std::ranges::equal(first.profiles, second.profiles, states_the_same)) {
        return same; // No profile has to be resolved.
    }
    for (std::uint32_t profile = 0; same && profile < first.profiles.size(); ++profile) {
        same = a.profile(profile).size == b.profile(profile).size &&
               a.profile(profile).tags == b.profile(profile).tags;
    }
    return same;
}

Profile& profile_in(Scenario& scenario, const ProfileId& id) {
    return scenario.profiles[detail::position_by_id("profile", scenario.profiles, id)];
}

} // namespace

Snapshot Snapshot::with_unit_at(const UnitId& id, Cell cell) const {
    const UnitIndex moved = detail::unit_by_id(*index_, id);
    if (!index_->body(moved).moved_to(cell).lies_within(index_->setting().tiles.bounds())) {
        Unit astray = unit(moved);
        astray.at = cell;
        require_valid(index_->setting(), astray);
    }
    detail::Army army = index_->army();
    army.move(moved, cell);
    return {Indexed{}, std::make_shared<SnapshotIndex>(index_->shared_setting(), std::move(army))};
}

Snapshot Snapshot::with_unit(const Unit& unit) const {
    std::shared_ptr<const Setting> setting = index_->shared_setting();
    require_valid(*setting, unit);
    detail::Army army = index_->army();
    if (!army.find(unit.id) && (!army.has_room() || army.size() == limits::units)) {
        Scenario larger = scenario();
        larger.occupancy.units.push_back(unit);
        return Snapshot{std::move(larger)};
    }
    if (setting->teams->find(unit.team) == detail::Teams::none) {
        auto teams = std::make_shared<detail::Teams>(*setting->teams);
        teams->add(unit.team);
        setting =
            with_setting(*index_, [&](Setting& next) { next.teams = teams; })->shared_setting();
    }
    const std::uint32_t profile =
        detail::position_by_id("profile", setting->tables->source().profiles, unit.profile);
    army.enlist(unit, {profile, setting->teams->find(unit.team),
                       unit.size.value_or(setting->tables->profile(profile).size)});
    return {Indexed{}, std::make_shared<SnapshotIndex>(std::move(setting), std::move(army))};
}

Snapshot Snapshot::without_unit(const UnitId& id) const {
    detail::Army army = index_->army();
    army.remove(detail::unit_by_id(*index_, id));
    return {Indexed{}, std::make_shared<SnapshotIndex>(index_->shared_setting(), std::move(army))};
}

Snapshot Snapshot::without_object(ObjectIndex object) const {
    if (const std::size_t count = index_->setting().object_count; position_of(object) >= count) {
        throw Error{"there is no object at position " + std::to_string(position_of(object)) +
                    "; the map has " + std::to_string(count)};
    }
    return {Indexed{}, with_setting(*index_, [&](Setting& setting) { setting.remove(object); })};
}

Snapshot Snapshot::with_door(ObjectIndex door, bool open) const {
    if (object(door).kind != ObjectKind::door) {
        throw Error{"the " + detail::spell(object(door).kind) + " at " +
                    to_string(object(door).at) + " is no door"};
    }
    return {Indexed{}, with_setting(*index_, [&](Setting& setting) {
                setting.worked_objects.replace(position_of(door), object(door)).open = open;
            })};
}

Snapshot Snapshot::with_door(EdgeIndex door, bool open) const {
    return {Indexed{}, with_setting(*index_, [&](Setting& setting) {
                setting.worked_edges.replace(position_of(door), edge(door)).open = open;
            })};
}

Snapshot Snapshot::with_terrain(Cell cell, const TerrainId& terrain) const {
    const std::vector<Terrain>& terrains = index_->setting().tables->source().board.terrains;
    Tiles painted = tiles();
    painted.set_terrain(cell, terrain_index(detail::position_by_id("terrain", terrains, terrain)));
    return with_tiles(painted);
}

Snapshot Snapshot::with_tiles(const Tiles& tiles) const {
    if (tiles.bounds() != this->tiles().bounds()) {
        throw Error{"the tiles must have the bounds of the board"};
    }
    return {Indexed{}, with_setting(*index_, [&](Setting& setting) { setting.tiles = tiles; })};
}

Snapshot Snapshot::with_cost(const ProfileId& profile, const TerrainId& terrain, Cost cost) const {
    return with_tables([&](Scenario& source) {
        std::vector<Terrain>& terrains = source.board.terrains;
        Cost& own = terrains[detail::position_by_id("terrain", terrains, terrain)].cost;
        (profile.empty() ? own : profile_in(source, profile).costs[terrain]) = cost;
    });
}

Snapshot Snapshot::with_rules(const RuleOverrides& rules, const ProfileId& profile) const {
    return with_tables([&](Scenario& source) {
        if (profile.empty()) {
            source.rules = overridden(source.rules, rules);
            return;
        }
        RuleOverrides& own = profile_in(source, profile).rules;
        detail::for_each_rule([&](std::string_view, auto, auto rule) {
            own.*rule = rules.*rule ? rules.*rule : own.*rule;
        });
    });
}

Snapshot Snapshot::with_tables(const std::function<void(Scenario&)>& edit) const {
    const auto source = std::make_shared<Scenario>(index_->setting().bare_scenario());
    edit(*source);
    detail::require_valid(*source);
    const auto tables = std::make_shared<const detail::Tables>(source);
    const Board& board = source->board;
    if (!name_the_same(*tables, *index_->setting().tables) || board.grid != grid() ||
        board.tiles != tiles() || !board.edges.empty() || !board.links.empty() ||
        source->occupancy != Occupancy{}) {
        throw Error{
            "a change to the board, to an id, or to a profile's size or tags needs a new snapshot"};
    }
    return {Indexed{}, with_setting(*index_, [&](Setting& setting) { setting.tables = tables; })};
}

} // namespace rangelab
