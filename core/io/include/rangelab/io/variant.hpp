#pragma once

#include <rangelab/board/scenario.hpp>

#include <map>
#include <string>
#include <vector>

namespace rangelab::io {

using VariantId = Id<struct Variant>;

/// By profile, then by terrain.
using CostOverrides = std::map<ProfileId, std::map<TerrainId, Cost>>;

/// Another state of the same game, such as rain. One that names a profile or terrain that a map
/// lacks is still well formed: it applies without that part.
struct Variant {
    static constexpr std::size_t limit = 256; ///< In a file.

    VariantId id{};
    CostOverrides costs{};             ///< Laid over the profiles' `costs`.
    std::map<ProfileId, Cost> moves{}; ///< Replace the profiles' `move`; a unit's own still counts.
    RuleOverrides rules{};             ///< Hold for every unit.
    Meta meta{};

    friend bool operator==(const Variant&, const Variant&) = default;
};

/// The scenario with the variant laid over it. O(table entries).
Scenario under_variant(Scenario scenario, const Variant& variant);

/// What the variant names and the scenario lacks: `profile "cavalry"`.
std::vector<std::string> missing_from(const Scenario& scenario, const Variant& variant);

} // namespace rangelab::io
