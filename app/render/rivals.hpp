#pragma once

#include "render/view.hpp"

/// The other side of a comparison, for the canvas and for every export.
namespace rangelab::render {

using SavedRival = decltype(io::SavedComparison::rival);

/// A baseline is the state before, and the map the state after; any other rival is the state after.
bool is_earlier(const SavedRival& rival);
/// The scenario as the rival has it. What a baseline names and the scenario lacks is left out; a
/// rival profile must exist.
Scenario rival_scenario(const SavedRival& rival, Scenario scenario, const Who& who);
View rival_view(const SavedRival& rival, View view);

/// The headings of the two sides: "As infantry" and "As cavalry".
std::string own_title(const SavedRival& rival, const Scenario& scenario, const Who& who);
std::string rival_title(const SavedRival& rival);
/// What a difference shows: "Since the baseline", "As cavalry".
std::string difference_title(const SavedRival& rival);

struct KeptBaseline {
    io::SavedBaseline baseline{};
    std::vector<std::string> left_out{}; ///< What else differs: "heights", "objects".
};

/// The baseline that turns `shown` back into `earlier`, as far as one can. O(table entries and
/// painted chunks), or O(area) if terrains were deleted or reordered.
KeptBaseline baseline_between(const Scenario& earlier, const Scenario& shown);

} // namespace rangelab::render
