#pragma once

#include <rangelab/board/body.hpp>
#include <rangelab/board/scenario.hpp>

#include <unordered_map>

namespace rangelab::render {

/// `body_of`, without its walk through the profiles for every unit.
class Bodies {
public:
    explicit Bodies(const Scenario& scenario) : grid_{scenario.board.grid} {
        for (const Profile& profile : scenario.profiles) {
            if (const std::int32_t size = body_of(scenario, {.profile = profile.id}).size;
                size > 1) {
                large_.emplace(profile.id, size);
            }
        }
    }

    Body operator()(const Unit& unit) const {
        const auto found = large_.find(unit.profile);
        return {grid_, unit.at, unit.size.value_or(found == large_.end() ? 1 : found->second)};
    }

private:
    Grid grid_;
    std::unordered_map<ProfileId, std::int32_t> large_;
};

} // namespace rangelab::render
