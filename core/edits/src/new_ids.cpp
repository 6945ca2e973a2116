#include <rangelab/edits/new_ids.hpp>

#include <algorithm>
#include <array>

namespace rangelab::edits {

std::string IdSource::take(std::string_view wanted) {
    std::string id{wanted};
    const std::string stem = id.substr(0, id.find_last_not_of("0123456789") + 1);
    while (id.empty() || !taken_.insert(id).second) {
        std::size_t& number = last_number_.try_emplace(stem, 1).first->second;
        id = stem + std::to_string(++number);
    }
    return id;
}

TeamId new_team_id(std::span<const TeamId> teams) {
    constexpr std::array colours{"blue", "red", "green", "yellow", "purple", "orange"};
    for (std::size_t i = 0;; ++i) {
        TeamId id{i < colours.size() ? colours[i] : "team" + std::to_string(i + 1)};
        if (std::ranges::find(teams, id) == teams.end()) {
            return id;
        }
    }
}

} // namespace rangelab::edits
