#include "mapping/terrain_naming.hpp"

#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <tuple>

namespace rangelab::importers {
namespace {

std::string spelling_of(const TileMeaning& meaning, bool exact) {
    std::string name{exact ? meaning.name : base::trimmed(meaning.name)};
    const Cost cost = meaning.behaviour.cost;
    if (!name.empty()) {
        return name;
    }
    if (!cost.is_finite()) {
        return "wall";
    }
    return cost == Cost::points(1) ? "ground" : "cost_" + to_string(cost);
}

} // namespace

NamedTerrains name_terrains(const std::vector<TileMeaning>& meanings, bool exact) {
    using Likeness = std::pair<std::string, TileBehaviour>;
    const auto likeness_of = [&](const TileMeaning& meaning) {
        const std::string spelling = spelling_of(meaning, exact);
        return Likeness{exact ? spelling : base::lower_case(spelling), meaning.behaviour};
    };
    std::map<std::string, std::size_t> uses_of_spelling;
    for (const TileMeaning& meaning : meanings) {
        uses_of_spelling[spelling_of(meaning, exact)] += meaning.name.empty() ? 0 : meaning.placed;
    }
    std::map<Likeness, std::string> ids;
    for (const TileMeaning& meaning : meanings) {
        const std::string spelling = spelling_of(meaning, exact);
        std::string& kept = ids.emplace(likeness_of(meaning), spelling).first->second;
        if (std::tie(uses_of_spelling[spelling], spelling) >
            std::tie(uses_of_spelling[kept], kept)) {
            kept = spelling;
        }
    }

    // Of terrains that share a name, the cheapest keeps it and the others add their cost.
    NamedTerrains terrains;
    UniqueNames names;
    const Likeness* first_of_name = nullptr;
    for (auto& [likeness, id] : ids) {
        if (first_of_name == nullptr || first_of_name->first != likeness.first) {
            first_of_name = &likeness;
        } else if (first_of_name->second.cost != likeness.second.cost) {
            id += '_' + to_string(likeness.second.cost);
        }
        id = names.claim(id);
        terrains.behaviours[TerrainId{id}] = likeness.second;
    }

    for (const TileMeaning& meaning : meanings) {
        if (meaning.covering == Covering::ignored || meaning.covering == Covering::erases) {
            const bool erases = meaning.covering == Covering::erases;
            terrains.of_meaning.emplace_back(std::string{erases ? void_tile : ignored_tile});
        } else if (meaning.chosen.empty()) {
            terrains.of_meaning.emplace_back(ids.at(likeness_of(meaning)));
        } else {
            const Cost cost =
                is_wall_name(meaning.chosen.text()) ? Cost::blocked() : Cost::points(1);
            terrains.behaviours.try_emplace(meaning.chosen, TileBehaviour{cost});
            terrains.of_meaning.push_back(meaning.chosen);
        }
    }
    return terrains;
}

} // namespace rangelab::importers
