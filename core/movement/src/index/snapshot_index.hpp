#pragma once

#include "index/army.hpp"
#include "index/fixtures.hpp"
#include "index/tables.hpp"

#include <rangelab/movement/step_rules.hpp>

#include <atomic>
#include <map>
#include <mutex>

namespace rangelab::detail {

/// All of a snapshot but its units. A copy is O(1) and shares whatever is not then replaced.
struct Setting {
    Grid grid{};
    Tiles tiles;
    std::shared_ptr<const Tables> tables;
    std::shared_ptr<const Teams> teams;
    std::shared_ptr<const Fixtures> fixtures;
    std::size_t object_count = 0;
    Overlay<Object> worked_objects; ///< Doors opened or shut, and positions that changed hands.
    /// The objects on each cell whose list has changed, by the first that the fixtures have there.
    Overlay<std::vector<ObjectIndex>> worked_cells;
    Overlay<Edge> worked_edges;

    const Object& object(ObjectIndex index) const {
        const Object* worked = worked_objects.find(position_of(index));
        return worked != nullptr ? *worked
                                 : fixtures->origin().occupancy.objects[position_of(index)];
    }
    std::span<const ObjectIndex> objects_at(Cell cell) const {
        const std::span<const ObjectIndex> original = fixtures->original_objects_at(cell);
        const auto* worked =
            original.empty() ? nullptr : worked_cells.find(position_of(original.front()));
        return worked != nullptr ? *worked : original;
    }
    const Edge& edge(EdgeIndex index) const {
        const Edge* worked = worked_edges.find(position_of(index));
        return worked != nullptr ? *worked : fixtures->origin().board.edges[position_of(index)];
    }
    const Link& link(LinkIndex index) const {
        return fixtures->origin().board.links[position_of(index)];
    }

    /// The last object takes its position.
    void remove(ObjectIndex index);

    /// The tables and the tiles as a scenario of their own, with nothing on the board.
    Scenario bare_scenario() const;
};

/// What a `Snapshot` holds: a valid scenario, arranged for look-ups and for sharing. Immutable once
/// it is shared.
class SnapshotIndex {
public:
    static std::shared_ptr<const SnapshotIndex> of(Scenario scenario);

    SnapshotIndex(std::shared_ptr<const Setting> setting, Army army)
        : setting_{std::move(setting)}, army_{std::move(army)} {}
    SnapshotIndex(const SnapshotIndex&) = delete;
    SnapshotIndex& operator=(const SnapshotIndex&) = delete;
    ~SnapshotIndex() { delete assembled_.load(); }

    const Setting& setting() const { return *setting_; }
    const std::shared_ptr<const Setting>& shared_setting() const { return setting_; }
    const Army& army() const { return army_; }
    /// Of a changed snapshot, it is assembled on first use, in O(table entries). No search calls
    /// it.
    const Scenario& scenario() const;

    /// The army's entry, at its present place. For one that has moved, that is made on first use.
    /// No search calls it.
    const Unit& unit(UnitIndex index) const;

    const ResolvedProfile& profile(Identity who) const {
        return setting_->tables->profile(who.profile);
    }
    std::int32_t size_of(Identity who) const {
        if (who.size != 0) {
            return who.size;
        }
        const std::int32_t usual = profile(who).size;
        return who.unit == Identity::nobody ? usual
                                            : army_.entry(UnitIndex{who.unit}).size.value_or(usual);
    }
    Identity identity_of(UnitIndex unit) const {
        const Role& role = army_.role(unit);
        return {role.profile, role.team, static_cast<std::uint32_t>(unit)};
    }
    Body body(UnitIndex unit) const {
        return {setting_->grid, army_.place(unit), army_.role(unit).size};
    }

private:
    std::shared_ptr<const Setting> setting_;
    Army army_;
    bool is_original_ = false;
    mutable std::atomic<const Scenario*> assembled_ = nullptr;
    mutable std::mutex moved_mutex_;
    mutable std::map<UnitIndex, Unit> moved_;
};

/// Throws `Error` with what `find_error` finds.
void require_valid(const Scenario& scenario);

/// Throws an `Error` that names the nearest id.
[[noreturn]] void throw_unknown(const char* kind, std::span<const std::string_view> ids,
                                const std::string& id);

template <class Entry>
[[noreturn]] void throw_unknown(const char* kind, const std::vector<Entry>& table,
                                const decltype(Entry::id)& id) {
    std::vector<std::string_view> ids;
    ids.reserve(table.size());
    for (const Entry& entry : table) {
        ids.emplace_back(entry.id.text());
    }
    throw_unknown(kind, ids, id.text());
}

/// O(entries). Throws `Error` if there is none.
template <class Entry>
std::uint32_t position_by_id(const char* kind, const std::vector<Entry>& table,
                             const decltype(Entry::id)& id) {
    const Entry* entry = find_by_id(table, id);
    if (entry == nullptr) {
        throw_unknown(kind, table, id);
    }
    return static_cast<std::uint32_t>(entry - table.data());
}

/// Throws `Error` if there is none.
inline UnitIndex unit_by_id(const SnapshotIndex& index, const UnitId& id) {
    const std::optional<UnitIndex> found = index.army().find(id);
    if (!found) {
        throw_unknown("unit", index.scenario().occupancy.units, id);
    }
    return *found;
}

} // namespace rangelab::detail
