#pragma once

#include "support/source_builder.hpp"

namespace rangelab::importers {

/// Some games price the ground with objects, one a cell or one an area. Gives the layer of each
/// such object tiles with its properties, on the cells that it covers.
void make_ground_of_objects(SourceBuilder& builder);

} // namespace rangelab::importers
