#pragma once

#include <rangelab/edits/change.hpp>

namespace rangelab::edits {

/// Makes a change to the map as it shows under a variant: to the variant if that can hold it (a
/// profile's move or terrain cost, or a rule), and else to the plain map, as for an id that the map
/// lacks. A value left out goes back to the plain one.
void apply_change_under(io::Map& map, const io::VariantId& variant, const Change& change);

} // namespace rangelab::edits
