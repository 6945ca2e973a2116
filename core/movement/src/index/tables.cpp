#include "index/tables.hpp"

namespace rangelab::detail {

Tables::Tables(std::shared_ptr<const Scenario> source)
    : source_{std::move(source)}, profiles_(source_->profiles.size()) {
    const auto number = [&](const std::vector<Transition>& transitions) {
        for (const Transition& transition : transitions) {
            names_.try_emplace(transition.from.text(), static_cast<Name>(names_.size()));
            names_.try_emplace(transition.to.text(), static_cast<Name>(names_.size()));
        }
    };
    number(source_->transitions);
    for (const Profile& profile : source_->profiles) {
        states_sizes_ = states_sizes_ || profile.size;
        if (profile.transitions) {
            number(*profile.transitions);
        }
    }
    terrain_names_.resize(source_->board.terrains.size() + 1);
    for (std::size_t position = 0; position < source_->board.terrains.size(); ++position) {
        const auto add = [&](const std::string& name) {
            if (const auto found = names_.find(name); found != names_.end()) {
                terrain_names_[position].push_back(found->second);
            }
        };
        const Terrain& terrain = source_->board.terrains[position];
        add(terrain.id.text());
        std::ranges::for_each(terrain.tags, add, &Tag::text);
    }
}

Tables::~Tables() {
    for (const std::atomic<const Resolved*>& profile : profiles_) {
        delete profile.load();
    }
}

const Tables::Resolved& Tables::resolve(std::uint32_t position) const {
    auto made = std::make_unique<Resolved>();
    made->profile = resolve_profile(*source_, source_->profiles[position]);
    for (const Transition& transition : made->profile.transitions) {
        made->transition_names.emplace_back(names_.at(transition.from.text()),
                                            names_.at(transition.to.text()));
    }
    // Another thread may have been quicker.
    const Resolved* known = nullptr;
    return profiles_[position].compare_exchange_strong(known, made.get()) ? *made.release()
                                                                          : *known;
}

const Transition* Tables::transition(std::uint32_t profile, TerrainIndex from,
                                     TerrainIndex to) const {
    const auto fits = [&](Name name, TerrainIndex terrain) {
        const auto& names =
            terrain_names_[std::min(position_of(terrain), terrain_names_.size() - 1)];
        return name == 0 || std::ranges::find(names, name) != names.end();
    };
    const Resolved& own = resolved(profile);
    const auto& names = own.transition_names;
    for (std::size_t position = 0; position < names.size(); ++position) {
        if (fits(names[position].first, from) && fits(names[position].second, to)) {
            return &own.profile.transitions[position];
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
