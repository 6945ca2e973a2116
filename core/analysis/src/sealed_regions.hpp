#pragma once

#include <rangelab/base/task.hpp>
#include <rangelab/board/scenario.hpp>

#include <vector>

namespace rangelab::analysis {

struct SealedRegion {
    Cell first; ///< Row by row.
    std::size_t cells = 0;
};

/// Connected ground that some unit's profile could walk on, but that no unit can get to with the
/// doors open and the other units gone. On a map without units: all of the first profile's regions
/// but the largest. Largest first. Takes two bits a cell.
base::Task<std::vector<SealedRegion>> sealed_regions(Scenario scenario);

} // namespace rangelab::analysis
