#include "planes/stale_regions.hpp"

#include "planes/feature_index.hpp"

#include <algorithm>
#include <tuple>

namespace rangelab::detail {
namespace {

class StaleRegions {
public:
    std::vector<CellRect> between(const StepRules& before, const StepRules& after) && {
        add_own_cells(before);
        add_own_cells(after);
        const bool same_snapshot = before.detail_index() == after.detail_index();
        if (!same_snapshot || before.detail_identity().team != after.detail_identity().team) {
            add_units(before, after);
        }
        if (!same_snapshot) {
            const Scenario& old = before.scenario();
            const Scenario& now = after.scenario();
            add_layer(old.board.tiles.detail_layers().terrain,
                      now.board.tiles.detail_layers().terrain);
            add_layer(old.board.tiles.detail_layers().height,
                      now.board.tiles.detail_layers().height);
            add_table(old.occupancy.objects, now.occupancy.objects);
            add_table(old.board.edges, now.board.edges);
            add_table(old.board.links, now.board.links);
        }
        return std::move(regions_);
    }

private:
    void add(Cell cell) { regions_.push_back({cell, 1, 1}); }
    void add(const Unit& unit) { add(unit.at); }
    void add(const Object& object) { add(object.at); }
    template <class EdgeOrLink> void add(const EdgeOrLink& way) {
        add(way.from);
        add(way.to);
    }

    /// The cells that treat the asking unit unlike its team mates.
    void add_own_cells(const StepRules& rules) {
        const std::uint32_t unit = rules.detail_identity().unit;
        if (unit != Identity::nobody) {
            add(rules.scenario().occupancy.units[unit]);
            for (const Cell cell : rules.detail_index()->features().reserved_for(unit)) {
                add(cell);
            }
        }
    }

    void add_units(const StepRules& before, const StepRules& after) {
        const auto effect = [](const StepRules& rules, std::size_t position) {
            const SnapshotIndex& index = *rules.detail_index();
            const Unit& unit = index.scenario().occupancy.units[position];
            const Identity other = index.identity_of(static_cast<std::uint32_t>(position));
            return std::tuple{unit.at, unit.zoc, index.are_allies(rules.detail_identity(), other)};
        };
        add_table(before.scenario().occupancy.units, after.scenario().occupancy.units,
                  [&](std::size_t i) { return effect(before, i) == effect(after, i); });
    }

    template <class T> void add_layer(const ChunkedLayer<T>& old, const ChunkedLayer<T>& now) {
        const std::vector<CellRect> changed = now.regions_changed_since(old);
        regions_.insert(regions_.end(), changed.begin(), changed.end());
    }

    template <class Entry>
    void add_table(const std::vector<Entry>& old, const std::vector<Entry>& now) {
        add_table(old, now, [&](std::size_t i) { return old[i] == now[i]; });
    }

    template <class Entry, class Same>
    void add_table(const std::vector<Entry>& old, const std::vector<Entry>& now, Same same_at) {
        for (std::size_t i = 0; i < std::max(old.size(), now.size()); ++i) {
            if (i < old.size() && i < now.size() && same_at(i)) {
                continue;
            }
            if (i < old.size()) {
                add(old[i]);
            }
            if (i < now.size()) {
                add(now[i]);
            }
        }
    }

    std::vector<CellRect> regions_;
};

} // namespace

std::vector<CellRect> stale_regions(const StepRules& before, const StepRules& after) {
    return StaleRegions{}.between(before, after);
}

} // namespace rangelab::detail
