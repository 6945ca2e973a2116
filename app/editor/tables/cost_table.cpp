#include "editor/tables/cost_table.hpp"

#include <rangelab/analysis/what_if.hpp>
#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/edits/existing_entry.hpp>
#include <rangelab/edits/variants.hpp>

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

void adjust_table(Editor& editor, const std::string& label, const edits::Change& change) {
    editor.adjust(label, [&](io::Map& map) {
        edits::apply_change_under(map, editor.picture().origin.variant, change);
    });
}

} // namespace

CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const Terrain& terrain) {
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

CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const Tag& tag) {
    return entry_from(
        profile, detail::inherited(detail::lineage_of(scenario, profile), &Profile::tag_costs, tag),
        {std::nullopt, false, "No cost for this tag"});
}

CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const EdgeType& type) {
    return entry_from(
        profile,
        detail::inherited(detail::lineage_of(scenario, profile), &Profile::edge_costs, type.id),
        {type.cost, false, "The edge type's own cost"});
}

CostEntry move_entry(const Scenario& scenario, const Profile& profile) {
    return entry_from(profile,
                      detail::inherited(detail::lineage_of(scenario, profile), &Profile::move),
                      {default_profile().move, false, "The default"});
}

CostEntry in_variant(CostEntry entry, const io::Variant* variant, const ProfileId& profile,
                     const std::optional<TerrainId>& terrain) {
    if (variant != nullptr) {
        const auto costs = variant->costs.find(profile);
        entry.is_own = terrain ? costs != variant->costs.end() && costs->second.contains(*terrain)
                               : variant->moves.contains(profile);
        entry.source += entry.is_own ? " in " + variant->id.text() : "";
    }
    return entry;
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

void set_cost_entry(Editor& editor, const ProfileId& profile, const TerrainId& terrain,
                    std::optional<Cost> cost) {
    adjust_table(editor, "Cost of " + terrain.text() + " for " + profile.text(),
                 edits::SetTerrainCost{profile, terrain, cost});
}

void set_cost_entry(Editor& editor, const ProfileId& profile, const Tag& tag,
                    std::optional<Cost> cost) {
    adjust_table(editor, "Cost of " + tag.text() + " for " + profile.text(),
                 edits::SetTagCost{profile, tag, cost});
}

void set_move_entry(Editor& editor, const ProfileId& profile, std::optional<Cost> move) {
    const io::VariantId variant = editor.picture().origin.variant;
    editor.adjust("Change " + profile.text(), [&](io::Map& map) {
        if (move) {
            edits::apply_change_under(map, variant,
                                      edits::SetMove{.profile = profile, .move = *move});
        } else if (io::Variant* chosen = find_by_id(map.variants, variant)) {
            chosen->moves.erase(profile);
        } else {
            edits::existing_entry(map.scenario.profiles, profile, "profile").move.reset();
        }
    });
}

void set_no_stop(Editor& editor, const ProfileId& profile, const TerrainId& terrain, bool no_stop) {
    adjust_table(editor, "Change " + profile.text(), edits::AllowStop{profile, terrain, !no_stop});
}

void set_shown_move(Editor& editor, Cost move) {
    if (const auto mover = render::mover_of(editor.tab().snapshot(), editor.picture().view)) {
        const Unit* unit = mover->step_rules.unit();
        const bool is_own = unit != nullptr && (unit->move || unit->points);
        adjust_table(editor,
                     "Change " + (is_own ? unit->id.text() : mover->step_rules.profile().id.text()),
                     analysis::budget_change(*mover, move));
    }
    editor.tab().view.move.reset();
}

} // namespace rangelab::editor
