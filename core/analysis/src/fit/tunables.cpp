#include <rangelab/analysis/fit.hpp>

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/edits/sharing.hpp>

#include <algorithm>
#include <numeric>

namespace rangelab::analysis {

std::string key_of(const Tunable& tunable) {
    return tunable.profile.text() + (tunable.is_move() ? "" : '/' + tunable.terrain.text());
}

std::optional<Cost> value_of(const Scenario& scenario, const Tunable& tunable) {
    const Profile* profile = find_by_id(scenario.profiles, tunable.profile);
    if (profile == nullptr) {
        return std::nullopt;
    }
    const detail::Lineage lineage = detail::lineage_of(scenario, *profile);
    if (tunable.is_move()) {
        return detail::inherited(lineage, &Profile::move).value.value_or(*default_profile().move);
    }
    const Terrain* terrain = find_by_id(scenario.board.terrains, tunable.terrain);
    return terrain == nullptr ? std::nullopt
                              : std::optional{detail::cost_source(lineage, *terrain).cost};
}

edits::Change setting(const Tunable& tunable, Cost value) {
    if (tunable.is_move()) {
        return edits::SetMove{.profile = tunable.profile, .move = value};
    }
    return edits::SetTerrainCost{tunable.profile, tunable.terrain, value};
}

Cost natural_step(const Scenario& scenario) {
    std::int64_t common = Cost::ticks_per_point;
    for (const Profile& profile : scenario.profiles) {
        detail::ResolvedProfile resolved = detail::resolve_profile(scenario, profile);
        resolved.terrain_costs.push_back(resolved.move);
        for (const Cost cost : resolved.terrain_costs) {
            common = cost.is_finite() ? std::gcd(common, cost.ticks()) : common;
        }
    }
    return Cost::from_ticks(common % 2'500 == 0 ? common : 1'000);
}

std::vector<std::size_t> TunedMaps::reached_by(const Tunable& tunable) const {
    const auto shares = [&](const io::Map& map) {
        return edits::is_shared(map, io::entry_name(tunable.profile));
    };
    const bool is_shared = home ? shares(maps.at(*home)) : std::ranges::any_of(maps, shares);
    std::vector<std::size_t> reached;
    for (std::size_t position = 0; position < maps.size(); ++position) {
        if ((is_shared ? shares(maps[position]) : home.value_or(position) == position) &&
            value_of(maps[position].scenario, tunable)) {
            reached.push_back(position);
        }
    }
    return reached;
}

std::optional<Cost> TunedMaps::today(const Tunable& tunable) const {
    const std::vector<std::size_t> reached = reached_by(tunable);
    if (reached.empty()) {
        return std::nullopt;
    }
    const io::Map& map = maps[home.value_or(reached.front())];
    if (!home && edits::is_shared(map, io::entry_name(tunable.profile))) {
        Scenario shared;
        shared.board.terrains = map.rulebook->book.tables.terrains;
        shared.profiles = map.rulebook->book.tables.profiles;
        if (const std::optional<Cost> value = value_of(shared, tunable)) {
            return value;
        }
    }
    return value_of(map.scenario, tunable);
}

} // namespace rangelab::analysis
