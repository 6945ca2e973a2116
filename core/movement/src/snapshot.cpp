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
    const std::vector<Profile>& profiles = scenario().profiles;
    const Profile* entry = find_by_id(profiles, profile);
    if (entry == nullptr) {
        throw_unknown("profile", profiles, profile.text());
    }
    if (const CellRect bounds = scenario().board.bounds(); !bounds.contains(at)) {
        throw Error{to_string(at) + " is off the board, which runs from " +
                    to_string(bounds.origin) + " to " + to_string(bounds.last())};
    }
    const detail::Identity identity{.profile = static_cast<std::uint32_t>(entry - profiles.data())};
    const detail::ResolvedProfile& resolved = index_->profile(identity);
    return {.step_rules = {index_, identity},
            .start = at,
            .move = resolved.move,
            .attack = resolved.attack};
}

} // namespace rangelab
