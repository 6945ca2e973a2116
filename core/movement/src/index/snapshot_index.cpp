#include "index/snapshot_index.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/detail/unknown_name.hpp>
#include <rangelab/board/error.hpp>

namespace rangelab::detail {

Scenario Setting::bare_scenario() const {
    const Scenario& source = tables->source();
    return {.board = {grid, source.board.terrains, tiles, source.board.edge_types},
            .rules = source.rules,
            .profiles = source.profiles,
            .transitions = source.transitions};
}

void Setting::remove(ObjectIndex index) {
    const auto listed_with = [&](ObjectIndex listed) -> std::vector<ObjectIndex>& {
        const Cell cell = object(listed).at;
        const std::span<const ObjectIndex> known = objects_at(cell);
        return worked_cells.replace(position_of(fixtures->original_objects_at(cell).front()),
                                    std::vector<ObjectIndex>(known.begin(), known.end()));
    };
    const auto last = static_cast<ObjectIndex>(--object_count);
    std::erase(listed_with(index), index);
    std::vector<ObjectIndex>& beside_last = listed_with(last);
    std::ranges::replace(beside_last, last, index);
    std::ranges::sort(beside_last);
    worked_objects.replace(position_of(index), object(last));
    worked_objects.replace(position_of(last)); // So that it shows as a difference.
}

void require_valid(const Scenario& scenario) {
    if (const std::optional<Problem> problem = find_error(scenario)) {
        throw Error{problem->place + ": " + problem->cause};
    }
}

std::shared_ptr<const SnapshotIndex> SnapshotIndex::of(Scenario scenario) {
    require_valid(scenario);
    const auto origin = std::make_shared<const Scenario>(std::move(scenario));
    const auto tables = std::make_shared<const Tables>(origin);
    const auto teams = std::make_shared<Teams>(origin->occupancy.alliances);
    const auto profiles = positions_by_id(origin->profiles);
    std::vector<Role> roles;
    roles.reserve(origin->occupancy.units.size());
    for (const Unit& unit : origin->occupancy.units) {
        const std::uint32_t profile = profiles.at(unit.profile);
        roles.push_back(
            {profile, teams->add(unit.team), unit.size.value_or(tables->profile(profile).size)});
    }
    const std::size_t objects = origin->occupancy.objects.size();
    auto index = std::make_shared<SnapshotIndex>(
        std::make_shared<const Setting>(Setting{
            origin->board.grid, origin->board.tiles, tables, teams,
            std::make_shared<const Fixtures>(origin), objects, Overlay<Object>{objects},
            Overlay<std::vector<ObjectIndex>>{objects}, Overlay<Edge>{origin->board.edges.size()}}),
        Army{origin, std::move(roles)});
    index->is_original_ = true;
    return index;
}

const Scenario& SnapshotIndex::scenario() const {
    const Scenario& origin = setting_->fixtures->origin();
    const Scenario* known = is_original_ ? &origin : assembled_.load();
    if (known != nullptr) {
        return *known;
    }
    auto whole = std::make_unique<Scenario>(setting_->bare_scenario());
    whole->board.links = origin.board.links;
    whole->occupancy = {origin.occupancy.teams, origin.occupancy.alliances};
    for (std::uint32_t position = 0; position < origin.board.edges.size(); ++position) {
        whole->board.edges.push_back(setting_->edge(EdgeIndex{position}));
    }
    for (std::uint32_t position = 0; position < setting_->object_count; ++position) {
        whole->occupancy.objects.push_back(setting_->object(ObjectIndex{position}));
    }
    for (std::uint32_t position = 0; position < army_.size(); ++position) {
        whole->occupancy.units.push_back(army_.placed_unit(UnitIndex{position}));
    }
    // Another thread may have been quicker.
    return assembled_.compare_exchange_strong(known, whole.get()) ? *whole.release() : *known;
}

const Unit& SnapshotIndex::unit(UnitIndex index) const {
    if (const Unit& entry = army_.entry(index); entry.at == army_.place(index)) {
        return entry;
    }
    const std::scoped_lock lock{moved_mutex_};
    const auto known = moved_.find(index);
    return known != moved_.end() ? known->second
                                 : moved_.emplace(index, army_.placed_unit(index)).first->second;
}

void throw_unknown(const char* kind, std::span<const std::string_view> ids, const std::string& id) {
    throw Error{unknown_name(kind, id, ids)};
}

} // namespace rangelab::detail
