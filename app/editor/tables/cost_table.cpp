#include "editor/tables/cost_table.hpp"

#include <rangelab/analysis/what_if.hpp>
#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/edits/existing_entry.hpp>
#include <rangelab/edits/variants.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace rangelab::editor {
namespace {

std::string entry_origin(const Profile& asking, const Profile& giving) {
    return (&asking == &giving ? "Set for " : "Inherited from ") + giving.id.text();
}

CostEntry entry_from(const Profile& profile, const detail::Inherited<Cost>& found,
                     CostEntry otherwise) {
    return found.owner == nullptr ? std::move(otherwise)
                                  : CostEntry{found.value, found.owner == &profile,
                                              entry_origin(profile, *found.owner)};
}

CostEntry terrain_entry(const Scenario& scenario, const Profile& profile, const Terrain& terrain) {
    const detail::Lineage lineage = detail::lineage_of(scenario, profile);
    const detail::CostSource source = detail::cost_source(lineage, terrain);
    std::string origin = source.profile == nullptr ? "The terrain's own cost"
                                                   : entry_origin(profile, *source.profile);
    if (source.tag != nullptr) {
        origin += ", by the tag " + source.tag->text();
    }
    const auto no_stop = detail::inherited(lineage, &Profile::no_stop).value;
    return {source.cost, source.profile == &profile && source.tag == nullptr, std::move(origin),
            no_stop && std::ranges::count(*no_stop, terrain.id) > 0};
}

CostEntry tag_entry(const Scenario& scenario, const Profile& profile, const Tag& tag) {
    return entry_from(
        profile, detail::inherited(detail::lineage_of(scenario, profile), &Profile::tag_costs, tag),
        {std::nullopt, false, "No cost for this tag"});
}

CostEntry move_entry(const Scenario& scenario, const Profile& profile) {
    return entry_from(profile,
                      detail::inherited(detail::lineage_of(scenario, profile), &Profile::move),
                      {default_profile().move, false, "The default"});
}

CostEntry in_variant(CostEntry entry, const io::Variant* variant, const ProfileId& profile,
                     const TerrainId* terrain) {
    if (variant != nullptr) {
        const auto costs = variant->costs.find(profile);
        entry.is_own = terrain != nullptr
                           ? costs != variant->costs.end() && costs->second.contains(*terrain)
                           : variant->moves.contains(profile);
        entry.source += entry.is_own ? " in " + variant->id.text() : "";
    }
    return entry;
}

void write_move(io::Map& map, const io::VariantId& variant, const ProfileId& profile,
                std::optional<Cost> move) {
    if (move) {
        edits::apply_change_under(map, variant, edits::SetMove{.profile = profile, .move = *move});
    } else if (io::Variant* chosen = find_by_id(map.variants, variant)) {
        chosen->moves.erase(profile);
    } else {
        edits::existing_entry(map.scenario.profiles, profile, "profile").move.reset();
    }
}

void write_cost(io::Map& map, const io::VariantId& variant, const CostSetting& setting) {
    const auto& [key, cost] = setting;
    if (!key.exists()) {
        return;
    }
    if (const auto* terrain = std::get_if<TerrainId>(&key.row)) {
        edits::apply_change_under(map, variant, edits::SetTerrainCost{key.profile, *terrain, cost});
    } else if (const auto* tag = std::get_if<Tag>(&key.row)) {
        edits::apply_change_under(map, variant, edits::SetTagCost{key.profile, *tag, cost});
    } else {
        write_move(map, variant, key.profile, cost);
    }
}

io::VariantId variant_of_table(const Editor& editor) {
    const io::Variant* variant = editor.tab().variant_in_effect();
    return variant == nullptr ? io::VariantId{} : variant->id;
}

/// Writes those of `waiting` that the table does not show yet, and takes them off the list.
bool write_unmatched(io::Map& map, const io::VariantId& variant,
                     std::vector<CostSetting>& waiting) {
    const io::Variant* chosen = find_by_id(map.variants, variant);
    const Scenario shown =
        chosen == nullptr ? map.scenario : io::under_variant(map.scenario, *chosen);
    return std::erase_if(waiting, [&](const CostSetting& setting) {
               const bool differs = cost_entry(shown, nullptr, setting.key).cost != setting.cost;
               if (differs) {
                   write_cost(map, variant, setting);
               }
               return differs;
           }) > 0;
}

} // namespace

std::vector<CostRow> cost_rows(const Scenario& scenario) {
    std::vector<CostRow> rows{MoveRow{}};
    for (const Terrain& terrain : scenario.board.terrains) {
        rows.emplace_back(terrain.id);
    }
    for (const Tag& tag : tags_in_use(scenario)) {
        rows.emplace_back(tag);
    }
    return rows;
}

std::string row_name(const CostRow& row) {
    if (const auto* terrain = std::get_if<TerrainId>(&row)) {
        return terrain->text();
    }
    const auto* tag = std::get_if<Tag>(&row);
    return tag == nullptr ? "Move" : "tag " + tag->text();
}

std::string column_name(const ProfileId& profile) {
    return profile.empty() ? "base" : profile.text();
}

std::string CostKey::name() const {
    const std::string what = std::holds_alternative<MoveRow>(row) ? "move" : row_name(row);
    if (profile.empty()) {
        return (exists() ? "cost of " : "base of ") + what;
    }
    return what + " for " + profile.text();
}

CostLimits CostKey::limits() const {
    if (!exists()) {
        throw Error{"only a terrain has a base cost, so this cell stays empty"};
    }
    return std::holds_alternative<MoveRow>(row) ? move_limits : ground_limits;
}

CostEntry cost_entry(const Scenario& scenario, const io::Variant* variant, const CostKey& key) {
    const Profile* profile = find_by_id(scenario.profiles, key.profile);
    if (const auto* id = std::get_if<TerrainId>(&key.row)) {
        const Terrain& terrain = edits::existing_entry(scenario.board.terrains, *id, "terrain");
        return profile == nullptr ? CostEntry{terrain.cost, true, "The terrain's own cost"}
                                  : in_variant(terrain_entry(scenario, *profile, terrain), variant,
                                               key.profile, id);
    }
    if (profile == nullptr) {
        return {};
    }
    const auto* tag = std::get_if<Tag>(&key.row);
    return tag != nullptr
               ? tag_entry(scenario, *profile, *tag)
               : in_variant(move_entry(scenario, *profile), variant, key.profile, nullptr);
}

CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const EdgeType& type) {
    return entry_from(
        profile,
        detail::inherited(detail::lineage_of(scenario, profile), &Profile::edge_costs, type.id),
        {type.cost, false, "The edge type's own cost"});
}

std::vector<Tag> tags_in_use(const Scenario& scenario) {
    std::set<Tag> tags;
    for (const Terrain& terrain : scenario.board.terrains) {
        tags.insert(terrain.tags.begin(), terrain.tags.end());
    }
    for (const Profile& profile : scenario.profiles) {
        for (const auto& [tag, cost] : profile.tag_costs) {
            tags.insert(tag);
        }
    }
    return {tags.begin(), tags.end()};
}

void set_costs(Editor& editor, const std::string& label, std::span<const CostSetting> settings) {
    editor.edit(label, [&](io::Map& map) {
        for (const CostSetting& setting : settings) {
            write_cost(map, variant_of_table(editor), setting);
        }
    });
}

void match_costs(Editor& editor, const std::string& label, std::span<const CostSetting> settings) {
    const io::VariantId variant = variant_of_table(editor);
    editor.edit(label, [&](io::Map& map) {
        std::vector<CostSetting> waiting;
        for (const CostSetting& setting : settings) {
            if (setting.cost && !setting.key.profile.empty()) {
                waiting.push_back(setting);
            } else {
                write_cost(map, variant, setting);
            }
        }
        // Each round can change what the rest inherit.
        while (write_unmatched(map, variant, waiting)) {
        }
    });
}

void adjust_cost(Editor& editor, const CostSetting& setting) {
    editor.adjust("Change " + setting.key.name(),
                  [&](io::Map& map) { write_cost(map, variant_of_table(editor), setting); });
}

MoveOwner move_owner(const Mover& mover, const io::VariantId& variant) {
    const edits::Change change = analysis::budget_change(mover, {});
    if (const auto* points = std::get_if<edits::SetPoints>(&change)) {
        return {"Points of " + points->unit.text(),
                "Changes what this unit has to spend in the first turn, and no move."};
    }
    const auto& move = std::get<edits::SetMove>(change);
    if (!move.unit.empty()) {
        return {"Own move of " + move.unit.text(),
                "Changes this unit alone. Clear Own move on the Unit page to follow its profile."};
    }
    const std::string where = variant.empty() ? "" : " in " + variant.text();
    return {
        "Move of " + move.profile.text() + " units" + where,
        fmt::format("Changes the profile {}{}, and so every unit that follows it. To change one "
                    "unit alone, give it an own move on the Unit page.",
                    move.profile.text(), where)};
}

void set_shown_move(Editor& editor, Cost move) {
    if (const auto mover = render::mover_of(editor.tab().snapshot(), editor.picture().view)) {
        const Unit* unit = mover->step_rules.unit();
        const bool is_own = unit != nullptr && (unit->move || unit->points);
        editor.adjust("Change " +
                          (is_own ? unit->id.text() : mover->step_rules.profile().id.text()),
                      [&](io::Map& map) {
                          edits::apply_change_under(map, editor.picture().origin.variant,
                                                    analysis::budget_change(*mover, move));
                      });
    }
    editor.tab().view.move.reset();
}

} // namespace rangelab::editor
