#include <rangelab/edits/change.hpp>

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/existing_entry.hpp>
#include <rangelab/edits/reshape.hpp>

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <algorithm>
#include <tuple>

namespace rangelab::edits {
namespace {

template <class Key>
void set_table_entry(std::map<Key, Cost>& table, const Key& key, std::optional<Cost> cost) {
    if (cost) {
        table[key] = *cost;
    } else {
        table.erase(key);
    }
}

/// Replaces the first entry that has the same key, or else adds one.
template <class Entry, class Key>
void set_listed(std::vector<Entry>& list, const Entry& entry, Key key) {
    const auto found = std::ranges::find(list, key(entry), key);
    (found == list.end() ? list.emplace_back() : *found) = entry;
}

template <class Entry> std::vector<Entry>& own_list(std::optional<std::vector<Entry>>& list) {
    return list ? *list : list.emplace();
}

class ChangeApplier {
public:
    explicit ChangeApplier(io::Map& map) : map_{&map} {}

    void operator()(const SetMove& change) const {
        (change.unit.empty() ? profile(change.profile).move : unit(change.unit).move) = change.move;
    }
    void operator()(const SetTerrainCost& change) const {
        Terrain& terrain = existing_entry(board().terrains, change.terrain, "terrain");
        if (change.profile.empty()) {
            terrain.cost = change.cost.value_or(Terrain{}.cost);
        } else {
            set_table_entry(profile(change.profile).costs, terrain.id, change.cost);
        }
    }
    void operator()(const SetTagCost& change) const {
        set_table_entry(profile(change.profile).tag_costs, change.tag, change.cost);
    }
    void operator()(const SetEdgeCost& change) const {
        EdgeType& type = existing_entry(board().edge_types, change.type, "edge type");
        if (change.profile.empty()) {
            type.cost = change.cost.value_or(EdgeType{}.cost);
        } else {
            set_table_entry(profile(change.profile).edge_costs, type.id, change.cost);
        }
    }
    void operator()(const SetRule& change) const {
        Rules& rules = map_->scenario.rules;
        RuleOverrides own = detail::differences(rules);
        RuleOverrides& settings = change.profile.empty() ? own : profile(change.profile).rules;
        detail::for_each_rule([&](std::string_view key, auto /*rule*/, auto setting) {
            if (key == change.key && !change.value) {
                (settings.*setting).reset();
            }
        });
        if (change.value) {
            detail::set_rule(settings, change.key, *change.value);
        }
        rules = overridden({}, own);
    }
    void operator()(const SetGrid& change) const { set_grid(map_->scenario, change.grid); }
    void operator()(const AllowStop& change) const {
        Profile& walker = profile(change.profile);
        std::vector<TerrainId> no_stop =
            detail::inherited(detail::lineage_of(map_->scenario, walker), &Profile::no_stop)
                .value.value_or(std::vector<TerrainId>{});
        std::erase(no_stop, change.terrain);
        if (!change.allowed) {
            no_stop.push_back(change.terrain);
        }
        const bool says_nothing = no_stop.empty() && !walker.extends;
        walker.no_stop = says_nothing ? std::nullopt : std::optional{std::move(no_stop)};
    }
    void operator()(const RemoveUnit& change) const { delete_units(*map_, {&change.unit, 1}); }
    void operator()(const ClearObject& change) const {
        const auto meant = [&](const Object& object) {
            return object.kind == change.kind && object.at == change.at;
        };
        if (change.kind != ObjectKind::door) {
            std::erase_if(occupancy().objects, meant);
            return;
        }
        for (Object& object : occupancy().objects) {
            object.open = object.open || meant(object);
        }
    }
    void operator()(const OpenEdge& change) const {
        for (Edge& edge : board().edges) {
            edge.open = edge.open || (edge.from == change.from && edge.to == change.to);
        }
    }
    void operator()(const SetPoints& change) const { unit(change.unit).points = change.points; }
    void operator()(const SetSize& change) const {
        (change.unit.empty() ? profile(change.profile).size : unit(change.unit).size) = change.size;
    }
    void operator()(const RevealUnit& change) const { unit(change.unit).hidden = false; }
    void operator()(const SetTransition& change) const {
        set_listed(change.profile.empty() ? map_->scenario.transitions
                                          : own_list(profile(change.profile).transitions),
                   change.transition,
                   [](const Transition& each) { return std::tie(each.from, each.to); });
    }
    void operator()(const SetMeeting& change) const {
        set_listed(own_list(profile(change.profile).meets), change.meeting,
                   [](const Meeting& each) { return std::tie(each.side, each.tag); });
    }
    void operator()(const SetEndsMove& change) const {
        existing_entry(board().edge_types, change.type, "edge type").ends_move = change.ends_move;
    }
    void operator()(const SetNoZone& change) const {
        existing_entry(board().terrains, change.terrain, "terrain").no_zone = change.no_zone;
    }
    void operator()(const OpenLink& change) const {
        for (Link& link : board().links) {
            if (link.from == change.from && link.to == change.to) {
                link.only.clear();
            }
        }
    }
    void operator()(const RemoveLink& change) const {
        std::erase_if(board().links, [&](const Link& link) {
            return link.from == change.from && link.to == change.to;
        });
    }

private:
    Unit& unit(const UnitId& id) const { return existing_entry(occupancy().units, id, "unit"); }
    Board& board() const { return map_->scenario.board; }
    Occupancy& occupancy() const { return map_->scenario.occupancy; }
    Profile& profile(const ProfileId& id) const {
        return existing_entry(map_->scenario.profiles, id, "profile");
    }

    io::Map* map_;
};

} // namespace

void apply_change(io::Map& map, const Change& change) {
    std::visit(ChangeApplier{map}, change);
}

Scenario changed(Scenario scenario, const Change& change) {
    io::Map map{.scenario = std::move(scenario)};
    apply_change(map, change);
    return std::move(map.scenario);
}

} // namespace rangelab::edits
