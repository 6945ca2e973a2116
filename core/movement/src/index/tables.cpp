#include "index/tables.hpp"

namespace rangelab::detail {

Tables::Tables(std::shared_ptr<const Scenario> source) : source_{std::move(source)} {
    for (const Profile& profile : source_->profiles) {
        profiles_.push_back(resolve_profile(*source_, profile));
    }
    std::unordered_map<std::string_view, Name> names{{"", 0}};
    const auto number = [&](const GroundName& name) {
        return names.try_emplace(name.text(), static_cast<Name>(names.size())).first->second;
    };
    for (const ResolvedProfile& profile : profiles_) {
        auto& numbered = transition_names_.emplace_back();
        for (const Transition& transition : profile.transitions) {
            const Name from = number(transition.from);
            numbered.emplace_back(from, number(transition.to));
        }
    }
    terrain_names_.resize(source_->board.terrains.size() + 1);
    for (std::size_t position = 0; position < source_->board.terrains.size(); ++position) {
        const auto add = [&](const std::string& name) {
            if (const auto found = names.find(name); found != names.end()) {
                terrain_names_[position].push_back(found->second);
            }
        };
        const Terrain& terrain = source_->board.terrains[position];
        add(terrain.id.text());
        std::ranges::for_each(terrain.tags, add, &Tag::text);
    }
}

const Transition* Tables::transition(std::uint32_t profile, TerrainIndex from,
                                     TerrainIndex to) const {
    const auto fits = [&](Name name, TerrainIndex terrain) {
        const auto& names =
            terrain_names_[std::min(position_of(terrain), terrain_names_.size() - 1)];
        return name == 0 || std::ranges::find(names, name) != names.end();
    };
    const auto& names = transition_names_[profile];
    for (std::size_t position = 0; position < names.size(); ++position) {
        if (fits(names[position].first, from) && fits(names[position].second, to)) {
            return &profiles_[profile].transitions[position];
        }
    }
    return nullptr;
}

Teams::Teams(const std::vector<Alliance>& alliances) {
    for (std::uint32_t alliance = 0; alliance < alliances.size(); ++alliance) {
        for (const TeamId& member : alliances[alliance]) {
            const std::uint32_t team = add(member);
            alliances_[team].push_back(alliance);
        }
    }
}

std::uint32_t Teams::find(const TeamId& team) const {
    const auto found = numbers_.find(team);
    return found == numbers_.end() ? none : found->second;
}

std::uint32_t Teams::add(const TeamId& team) {
    const auto [entry, is_new] =
        numbers_.try_emplace(team, static_cast<std::uint32_t>(numbers_.size()));
    if (is_new) {
        alliances_.emplace_back();
    }
    return entry->second;
}

} // namespace rangelab::detail
