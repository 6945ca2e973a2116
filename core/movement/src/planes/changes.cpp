#include "planes/changes.hpp"

#include "rules/judge.hpp"

#include <algorithm>

namespace rangelab::detail {
namespace {

class ChangeFinder {
public:
    ChangeFinder(const StepRules& before, const StepRules& after, Changes& changes)
        : before_{before}, after_{after}, old_{*before.detail_index()}, now_{*after.detail_index()},
          changes_{changes} {}

    void run() {
        const Identity was = before_.detail_identity();
        const Identity is = after_.detail_identity();
        if (was.unit != Identity::nobody || is.unit != Identity::nobody) {
            add_own_cells();
        }
        if (old_.army().is_kin_of(now_.army()) && was.team == is.team) {
            now_.army().for_each_difference(old_.army(), [&](UnitIndex unit) { add_unit(unit); });
        } else {
            compare_armies();
        }
        if (&old_.setting() != &now_.setting()) {
            compare_ground(old_.setting(), now_.setting());
        }
    }

private:
    void add(Cell cell) { changes_.ground.push_back({cell, 1, 1}); }
    void add(const Object& object) { add(object.at); }
    template <class EdgeOrLink> void add(const EdgeOrLink& way) {
        add(way.from);
        add(way.to);
    }
    void add(const std::vector<CellRect>& regions) {
        changes_.ground.insert(changes_.ground.end(), regions.begin(), regions.end());
    }
    void add_unit(UnitIndex unit) {
        if (position_of(unit) < old_.army().size()) {
            changes_.units.push_back(old_.body(unit).bounds());
        }
        if (position_of(unit) < now_.army().size()) {
            changes_.arrivals.push_back(unit);
        }
    }

    /// Those that treat the asking unit unlike its team mates, unless the same one is asking.
    void add_own_cells() {
        const std::optional<UnitIndex> asker = after_.unit_index();
        if (asker && asker == before_.unit_index() &&
            old_.army().entry(*asker).id == now_.army().entry(*asker).id) {
            return;
        }
        for (const StepRules* rules : {&before_, &after_}) {
            if (const std::optional<UnitIndex> unit = rules->unit_index()) {
                const SnapshotIndex& index = *rules->detail_index();
                changes_.units.push_back(index.body(*unit).bounds());
                for (const Cell cell :
                     index.setting().fixtures->reserved_for(index.army().entry(*unit).id)) {
                    add(cell);
                }
            }
        }
    }

    void compare_armies() {
        const Judge was{before_};
        const Judge is{after_};
        const auto [common, all] = std::minmax({old_.army().size(), now_.army().size()});
        for (std::uint32_t position = 0; position < all; ++position) {
            const UnitIndex unit{position};
            if (position >= common || old_.body(unit) != now_.body(unit) ||
                was.encounter(unit) != is.encounter(unit)) {
                add_unit(unit);
            }
        }
    }

    void compare_ground(const Setting& old, const Setting& now) {
        add(now.tiles.terrain_changes_since(old.tiles));
        add(now.tiles.height_changes_since(old.tiles));
        if (old.fixtures == now.fixtures) {
            now.worked_objects.for_each_difference(old.worked_objects, [&](std::size_t position) {
                for (const Setting* setting : {&old, &now}) {
                    if (position < setting->object_count) {
                        add(setting->object(static_cast<ObjectIndex>(position)));
                    }
                }
            });
            now.worked_edges.for_each_difference(old.worked_edges, [&](std::size_t door) {
                add(now.edge(static_cast<EdgeIndex>(door)));
            });
            return;
        }
        const Scenario& was = old.fixtures->origin();
        const Scenario& is = now.fixtures->origin();
        compare_table(&Setting::object, old.object_count, now.object_count);
        compare_table(&Setting::edge, was.board.edges.size(), is.board.edges.size());
        compare_table(&Setting::link, was.board.links.size(), is.board.links.size());
    }

    template <class Entry, class Index>
    void compare_table(const Entry& (Setting::*read)(Index) const, std::size_t old_size,
                       std::size_t size) {
        for (std::uint32_t position = 0; position < std::max(old_size, size); ++position) {
            const Entry* was =
                position < old_size ? &(old_.setting().*read)(Index{position}) : nullptr;
            const Entry* is = position < size ? &(now_.setting().*read)(Index{position}) : nullptr;
            if (was != nullptr && is != nullptr && *was == *is) {
                continue;
            }
            for (const Entry* entry : {was, is}) {
                if (entry != nullptr) {
                    add(*entry);
                }
            }
        }
    }

    const StepRules& before_;
    const StepRules& after_;
    const SnapshotIndex& old_;
    const SnapshotIndex& now_;
    Changes& changes_;
};

} // namespace

void find_changes(const StepRules& before, const StepRules& after, Changes& changes) {
    changes.ground.clear();
    changes.units.clear();
    changes.arrivals.clear();
    ChangeFinder{before, after, changes}.run();
}

} // namespace rangelab::detail
