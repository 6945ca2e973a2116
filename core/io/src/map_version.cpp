#include <rangelab/io/map_file.hpp>

#include <rangelab/board/detail/rule_table.hpp>

#include <algorithm>

namespace rangelab::io {
namespace {

/// Whether an entry says anything that version 1 has no key or value for.
struct NeedsVersion2 {
    bool operator()(const RuleOverrides& rules) const {
        return rules.drop_cost || rules.diagonal_round || rules.stacking ||
               rules.zoc == ZoneOfControl::same_enemy || rules.last_step == LastStep::first;
    }
    bool operator()(const Terrain& terrain) const { return terrain.no_zone; }
    bool operator()(const EdgeType& type) const { return type.ends_move || type.openable; }
    bool operator()(const Link& link) const { return !link.only.empty(); }
    bool operator()(const Object& object) const {
        return object.kind == ObjectKind::hazard && object.ends_move;
    }
    bool operator()(const Profile& profile) const {
        return profile.attacks || profile.size || profile.tags || profile.meets ||
               profile.transitions || (*this)(profile.rules);
    }
    bool operator()(const Unit& unit) const {
        return unit.attacks || unit.size || !unit.tags.empty() || unit.points || unit.hidden;
    }
    bool operator()(const SavedScene& scene) const {
        const auto is_newer = [](const OverlayId& overlay) {
            return overlay.text() == "danger_outline" || overlay.text() == "names";
        };
        return !scene.positions.empty() || scene.comparison || (*this)(scene.rules) ||
               std::ranges::any_of(scene.overlays, is_newer);
    }
    bool operator()(const Expectation& expectation) const {
        const bool names_group = !expectation.profile.empty() || !expectation.team.empty();
        return !expectation.is_about_cell() || (expectation.is_about_group() && names_group) ||
               !expectation.variant.empty();
    }
};

} // namespace

std::int32_t lowest_version_for(const Map& map) {
    const auto any_in = [](const auto&... tables) {
        return (std::ranges::any_of(tables, NeedsVersion2{}) || ...);
    };
    const Scenario& scenario = map.scenario;
    const bool needs_2 = map.rulebook || !map.variants.empty() || !map.regions.empty() ||
                         !scenario.transitions.empty() ||
                         NeedsVersion2{}(detail::differences(scenario.rules)) ||
                         any_in(scenario.board.terrains, scenario.board.edge_types,
                                scenario.board.links, scenario.profiles, scenario.occupancy.units,
                                scenario.occupancy.objects, map.scenes, map.expectations);
    return needs_2 ? 2 : 1;
}

} // namespace rangelab::io
