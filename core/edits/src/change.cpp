#include <rangelab/edits/change.hpp>

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/existing_entry.hpp>
#include <rangelab/edits/reshape.hpp>

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>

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

class ChangeApplier {
public:
    explicit ChangeApplier(io::Map& map) : map_{&map} {}

    void operator()(const SetMove& change) const {
        (change.unit.empty() ? profile(change.profile).move
                             : existing_entry(occupancy().units, change.unit, "unit").move) =
            change.move;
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
        const detail::Lineage lineage = detail::lineage_of(map_->scenario, walker);
        const auto giver = std::ranges::find_if(
            lineage, [](const Profile* each) { return each->no_stop.has_value(); });
        std::vector<TerrainId> no_stop =
            giver == lineage.end() ? std::vector<TerrainId>{} : *(*giver)->no_stop;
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

private:
    Board& board() const { return map_->scenario.board; }
    Occupancy& occupancy() const { return map_->scenario.occupancy; }
    Profile& profile(const ProfileId& id) const {
        return existing_entry(map_->scenario.profiles, id, "profile");
    }

    io::Map* map_;
};

struct ChangeDescriber {
    static std::string scope(const ProfileId& profile) {
        return profile.empty() ? "" : " for " + profile.text();
    }
    static std::string price(const std::string& what, std::optional<Cost> cost,
                             const ProfileId& profile) {
        if (!cost) {
            return fmt::format("Reset the cost of {}{}", what, scope(profile));
        }
        return cost->is_finite() ? fmt::format("Set the cost of {} to {}{}", what, to_string(*cost),
                                               scope(profile))
                                 : fmt::format("Block {}{}", what, scope(profile));
    }

    std::string operator()(const SetMove& change) const {
        return fmt::format("Set the move of {} to {}",
                           change.unit.empty() ? change.profile.text() : change.unit.text(),
                           to_string(change.move));
    }
    std::string operator()(const SetTerrainCost& change) const {
        return price(change.terrain.text(), change.cost, change.profile);
    }
    std::string operator()(const SetTagCost& change) const {
        return price("the tag " + change.tag.text(), change.cost, change.profile);
    }
    std::string operator()(const SetEdgeCost& change) const {
        return price("crossing " + change.type.text(), change.cost, change.profile);
    }
    std::string operator()(const SetRule& change) const {
        return change.value ? fmt::format("Set the rule {} to {}{}", change.key, *change.value,
                                          scope(change.profile))
                            : fmt::format("Reset the rule {}{}", change.key, scope(change.profile));
    }
    std::string operator()(const SetGrid& change) const {
        return "Use the grid " + detail::spell(change.grid);
    }
    std::string operator()(const AllowStop& change) const {
        return fmt::format("{} {} stop on {}", change.allowed ? "Let" : "Do not let",
                           change.profile.text(), change.terrain.text());
    }
    std::string operator()(const RemoveUnit& change) const {
        return "Remove the unit " + change.unit.text();
    }
    std::string operator()(const ClearObject& change) const {
        return fmt::format("{} the {} at {}", change.kind == ObjectKind::door ? "Open" : "Remove",
                           detail::spell(change.kind), to_string(change.at));
    }
    std::string operator()(const OpenEdge& change) const {
        return fmt::format("Open the {} between {} and {}", change.type.text(),
                           to_string(change.from), to_string(change.to));
    }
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

std::string describe(const Change& change) {
    return std::visit(ChangeDescriber{}, change);
}

} // namespace rangelab::edits
