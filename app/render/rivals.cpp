#include "render/rivals.hpp"

#include "render/readings.hpp"
#include "render/saved_scenes.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/occupants.hpp>
#include <rangelab/edits/plain_words.hpp>
#include <rangelab/io/variant.hpp>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace rangelab::render {
namespace {

std::unordered_map<TerrainId, TerrainIndex> terrain_indices(const Board& board) {
    std::unordered_map<TerrainId, TerrainIndex> indices;
    for (std::size_t position = 0; position < board.terrains.size(); ++position) {
        indices.emplace(board.terrains[position].id, terrain_index(position));
    }
    return indices;
}

Scenario under_baseline(const io::SavedBaseline& baseline, Scenario scenario) {
    scenario =
        io::under_variant(std::move(scenario), {.costs = baseline.costs, .moves = baseline.moves});
    scenario.rules = overridden(scenario.rules, baseline.rules);
    const std::set<UnitId> absent{baseline.absent.begin(), baseline.absent.end()};
    Occupancy& occupancy = scenario.occupancy;
    std::erase_if(occupancy.units, [&](const Unit& unit) { return absent.contains(unit.id); });
    std::erase_if(occupancy.objects,
                  [&](const Object& object) { return absent.contains(object.reserved_for); });
    for (Unit& unit : occupancy.units) {
        if (const auto move = baseline.unit_moves.find(unit.id);
            move != baseline.unit_moves.end()) {
            unit.move = move->second;
        }
    }
    position_units(scenario, baseline.positions);
    const auto indices = terrain_indices(scenario.board);
    for (const auto& [cell, terrain] : baseline.ground) {
        if (indices.contains(terrain) && scenario.board.bounds().contains(cell)) {
            scenario.board.tiles.set_terrain(cell, indices.at(terrain));
        }
    }
    return scenario;
}

/// Finds what a baseline must say to give back an earlier scenario.
class BaselineKeeper {
public:
    BaselineKeeper(const Scenario& earlier, const Scenario& shown)
        : earlier_{&earlier}, shown_{&shown} {}

    KeptBaseline keep() {
        kept_.rules = detail::differences(earlier_->rules, shown_->rules);
        // Setting a profile's cost can change those that extend it, which then need their own.
        for (bool added = true; added;) {
            const io::SavedBaseline before = kept_;
            const Scenario so_far = under_baseline(kept_, *shown_);
            for (const Profile& profile : earlier_->profiles) {
                keep_profile(profile, so_far);
            }
            added = kept_ != before;
        }
        keep_units();
        const Board& was = earlier_->board;
        const Board& is = shown_->board;
        if (was.bounds() == is.bounds() && was.grid == is.grid) {
            keep_ground();
            leave_out_if(!was.tiles.height_changes_since(is.tiles).empty(), "heights");
        } else {
            left_out_.insert("ground, which had another size or grid");
        }
        leave_out_if(was.edges != is.edges, "edges");
        leave_out_if(was.links != is.links, "links");
        leave_out_if(earlier_->occupancy.objects != shown_->occupancy.objects, "objects");
        leave_out_if(earlier_->occupancy.alliances != shown_->occupancy.alliances, "alliances");
        return {kept_, {left_out_.begin(), left_out_.end()}};
    }

private:
    void leave_out_if(bool differs, const char* what) {
        if (differs) {
            left_out_.insert(what);
        }
    }

    void keep_profile(const Profile& profile, const Scenario& so_far) {
        const Profile* const counterpart = find_by_id(so_far.profiles, profile.id);
        if (counterpart == nullptr) {
            return; // Its units differ too, and that is said.
        }
        detail::ResolvedProfile was = detail::resolve_profile(*earlier_, profile);
        const detail::ResolvedProfile is = detail::resolve_profile(so_far, *counterpart);
        for (const auto& [terrain, index] : earlier_terrains_) {
            const auto now = shown_terrains_.find(terrain);
            if (now == shown_terrains_.end()) {
                continue;
            }
            if (was.cost_of(index) != is.cost_of(now->second)) {
                kept_.costs[profile.id][terrain] = was.cost_of(index);
            }
            leave_out_if(was.forbids_stop_on(index) != is.forbids_stop_on(now->second),
                         "terrains not to stop on");
        }
        if (was.move != is.move) {
            kept_.moves[profile.id] = was.move;
        }
        was.move = is.move;
        was.terrain_costs = is.terrain_costs;
        was.no_stop = is.no_stop;
        leave_out_if(was != is, "profiles' other settings");
    }

    void keep_units() {
        std::unordered_map<UnitId, Unit> earlier_units;
        for (const Unit& unit : earlier_->occupancy.units) {
            earlier_units.emplace(unit.id, unit);
        }
        for (const Unit& is : shown_->occupancy.units) {
            auto entry = earlier_units.extract(is.id);
            if (!entry) {
                kept_.absent.push_back(is.id);
                continue;
            }
            Unit& was = entry.mapped();
            if (was.at != is.at) {
                kept_.positions[is.id] = was.at;
            }
            if (was.move != is.move) {
                const Profile& profile = *find_by_id(earlier_->profiles, was.profile);
                kept_.unit_moves[is.id] =
                    was.move.value_or(detail::resolve_profile(*earlier_, profile).move);
            }
            was.at = is.at;
            was.move = is.move;
            leave_out_if(was != is, "units' other settings");
        }
        leave_out_if(!earlier_units.empty(), "units that are gone");
    }

    void keep_ground() {
        const Board& was = earlier_->board;
        const Board& is = shown_->board;
        // By earlier position; none for a terrain that is gone.
        std::vector<std::optional<TerrainIndex>> renumbered(was.terrains.size());
        bool same_numbers = true;
        for (const auto& [terrain, index] : earlier_terrains_) {
            if (const auto now = shown_terrains_.find(terrain); now != shown_terrains_.end()) {
                renumbered[position_of(index)] = now->second;
            }
            same_numbers = same_numbers && renumbered[position_of(index)] == index;
        }
        const std::vector<CellRect> regions =
            same_numbers ? was.tiles.terrain_changes_since(is.tiles) : std::vector{is.bounds()};
        bool lost = false;
        for (const CellRect region : regions) {
            for (const Cell cell : region) {
                const std::size_t old = position_of(was.tiles.terrain(cell));
                const bool was_void = old >= renumbered.size();
                if ((was_void ? TerrainIndex::none : renumbered[old]) == is.tiles.terrain(cell)) {
                    continue;
                }
                if (was_void || !renumbered[old] ||
                    kept_.ground.size() == io::SavedBaseline::ground_limit) {
                    lost = true;
                } else {
                    kept_.ground.push_back({cell, was.terrains[old].id});
                }
            }
        }
        leave_out_if(lost, "ground on some cells");
    }

    const Scenario* earlier_;
    const Scenario* shown_;
    std::unordered_map<TerrainId, TerrainIndex> earlier_terrains_ =
        terrain_indices(earlier_->board);
    std::unordered_map<TerrainId, TerrainIndex> shown_terrains_ = terrain_indices(shown_->board);
    io::SavedBaseline kept_;
    std::set<std::string> left_out_;
};

} // namespace

bool is_earlier(const SavedRival& rival) {
    return std::holds_alternative<io::SavedBaseline>(rival);
}

Scenario rival_scenario(const SavedRival& rival, Scenario scenario, const Who& who) {
    if (const auto* baseline = std::get_if<io::SavedBaseline>(&rival)) {
        return under_baseline(*baseline, std::move(scenario));
    }
    if (std::holds_alternative<io::NobodyHidden>(rival)) {
        return revealed(std::move(scenario));
    }
    if (const auto* policy = std::get_if<io::OtherPolicy>(&rival)) {
        RuleOverrides overrides;
        detail::set_rule(overrides, policy->key, policy->value);
        detail::impose_rules(scenario, overrides);
    } else if (const auto* id = std::get_if<UnitId>(&who);
               id && find_by_id(scenario.occupancy.units, *id)) {
        edits::recast_unit(scenario, *id, std::get<ProfileId>(rival));
    }
    return scenario;
}

View rival_view(const SavedRival& rival, View view) {
    const auto* profile = std::get_if<ProfileId>(&rival);
    if (auto* probe = std::get_if<Probe>(&view.who); probe && profile) {
        probe->profile = *profile;
    }
    return view;
}

std::string own_title(const SavedRival& rival, const Scenario& scenario, const Who& who) {
    const ProfileId id = profile_of(scenario, who);
    if (std::holds_alternative<ProfileId>(rival)) {
        return rival_title(id);
    }
    std::string title = "Now";
    if (const auto* policy = std::get_if<io::OtherPolicy>(&rival)) {
        const Profile* profile = find_by_id(scenario.profiles, id);
        const Rules rules =
            profile ? detail::resolve_profile(scenario, *profile).rules : scenario.rules;
        detail::for_each_rule([&](std::string_view key, auto rule, auto /*override*/) {
            if (key == policy->key) {
                title = edits::plain_setting(key, detail::spell(rules.*rule));
            }
        });
    }
    return title;
}

std::string rival_title(const SavedRival& rival) {
    if (const auto* profile = std::get_if<ProfileId>(&rival)) {
        return "As " + profile->text();
    }
    if (const auto* policy = std::get_if<io::OtherPolicy>(&rival)) {
        return edits::plain_setting(policy->key, policy->value);
    }
    return is_earlier(rival) ? "Baseline" : "With nobody hidden";
}

std::string difference_title(const SavedRival& rival) {
    return is_earlier(rival) ? "Since the baseline" : rival_title(rival);
}

KeptBaseline baseline_between(const Scenario& earlier, const Scenario& shown) {
    return BaselineKeeper{earlier, shown}.keep();
}

} // namespace rangelab::render
