#include <rangelab/edits/presets.hpp>

#include <rangelab/edits/change.hpp>
#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/occupants.hpp>
#include <rangelab/edits/reshape.hpp>

#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/plain_words.hpp>
#include <rangelab/io/symbols.hpp>

#include <fmt/format.h>

namespace rangelab::edits {
namespace {

void take_behaviour(Terrain& terrain, const Terrain& model) {
    terrain.cost = model.cost;
    terrain.blocks_sight = model.blocks_sight;
    terrain.no_zone = model.no_zone;
    for (const Tag& tag : model.tags) {
        if (std::ranges::find(terrain.tags, tag) == terrain.tags.end()) {
            terrain.tags.push_back(tag);
        }
    }
}

void take_behaviour(EdgeType& type, const EdgeType& model) {
    type.cost = model.cost;
    type.blocks_sight = model.blocks_sight;
    type.ends_move = model.ends_move;
    set_openable(type, is_door(model));
}

void take_behaviour(Profile& profile, Profile model) {
    model.meta = std::move(profile.meta);
    profile = std::move(model);
}

template <class Entry>
void merge_by_id(std::vector<Entry>& table, const std::vector<Entry>& models) {
    for (const Entry& model : models) {
        if (Entry* entry = find_by_id(table, model.id)) {
            take_behaviour(*entry, model);
        } else {
            table.push_back(model);
        }
    }
}

/// The ids of those entries of `table` that `other` has, or lacks.
template <class Entry>
std::vector<std::string> ids_where(const std::vector<Entry>& table, bool shared,
                                   const std::vector<Entry>& other) {
    std::vector<std::string> ids;
    for (const Entry& entry : table) {
        if ((find_by_id(other, entry.id) != nullptr) == shared) {
            ids.push_back(entry.id.text());
        }
    }
    return ids;
}

std::vector<std::string> changed_rules(const Rules& before, const Rules& after) {
    std::vector<std::string> changes;
    detail::for_each_rule([&](std::string_view key, auto rule, auto) {
        if (before.*rule != after.*rule) {
            changes.push_back(detail::in_quotes(plain_setting(key, detail::spell(after.*rule))));
        }
    });
    return changes;
}

std::vector<std::string> transition_names(const std::vector<Transition>& transitions) {
    std::vector<std::string> names(transitions.size());
    std::ranges::transform(transitions, names.begin(), describe_steps);
    return names;
}

/// Both hold the same units.
std::vector<std::string> moved_units(const Occupancy& before, const Occupancy& after) {
    std::vector<std::string> ids;
    for (std::size_t position = 0; position < before.units.size(); ++position) {
        if (before.units[position].at != after.units[position].at) {
            ids.push_back(before.units[position].id.text());
        }
    }
    return ids;
}

} // namespace

void apply_preset(io::Map& map, const Scenario& preset, PresetOptions options) {
    Scenario& scenario = map.scenario;
    if (options.take_grid && !(is_hex(scenario.board.grid) && is_hex(preset.board.grid))) {
        set_grid(scenario, preset.board.grid);
    }
    scenario.rules = preset.rules;
    scenario.transitions = preset.transitions;
    merge_by_id(scenario.board.terrains, preset.board.terrains);
    io::assign_symbols(scenario.board.terrains);
    merge_by_id(scenario.board.edge_types, preset.board.edge_types);
    merge_by_id(scenario.profiles, preset.profiles);
    if (options.drop_other_profiles) {
        for (const std::string& id : ids_where(scenario.profiles, false, preset.profiles)) {
            delete_profile(map, ProfileId{id}, preset.profiles.front().id);
        }
    }
    keep_bodies_on_board(scenario);
}

std::vector<std::string> preset_effects(const io::Map& map, const Scenario& preset,
                                        PresetOptions options) {
    io::Map applied = map;
    apply_preset(applied, preset, options);
    const Scenario& before = map.scenario;
    const Scenario& after = applied.scenario;

    std::vector<std::string> effects;
    const auto say = [&](std::string_view lead, const std::vector<std::string>& items) {
        constexpr std::size_t most = 10;
        if (!items.empty()) {
            const auto shown = std::span{items}.first(std::min(items.size(), most));
            effects.push_back(fmt::format("{} {}{}", lead, fmt::join(shown, ", "),
                                          items.size() > most ? " and more." : "."));
        }
    };
    if (before.board.grid != after.board.grid) {
        say("Changes the grid to", {detail::in_quotes(plain_name(after.board.grid))});
    }
    if (const std::size_t lost = before.board.edges.size() - after.board.edges.size(); lost > 0) {
        say("Drops", {base::counted(lost, "edge") + " that the new grid has no side for"});
    }
    say("Sets", changed_rules(before.rules, after.rules));
    if (before.transitions != after.transitions) {
        say("Drops the crossings", transition_names(before.transitions));
        say("Sets crossings", transition_names(after.transitions));
    }
    say("Uses its own costs for", ids_where(before.board.terrains, true, preset.board.terrains));
    say("Has no costs for, and so keeps,",
        ids_where(before.board.terrains, false, preset.board.terrains));
    say("Adds terrains:", ids_where(preset.board.terrains, false, before.board.terrains));
    say("Adds edge types:", ids_where(preset.board.edge_types, false, before.board.edge_types));
    say("Replaces profiles:", ids_where(preset.profiles, true, before.profiles));
    say("Adds profiles:", ids_where(preset.profiles, false, before.profiles));
    say(fmt::format("Puts {} in place of", preset.profiles.front().id.text()),
        ids_where(before.profiles, false, after.profiles));
    say("Moves in from the rim, to fit their bodies:",
        moved_units(before.occupancy, after.occupancy));
    return effects;
}

} // namespace rangelab::edits
