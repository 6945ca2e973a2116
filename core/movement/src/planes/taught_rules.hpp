#pragma once

#include <rangelab/board/detail/resolved_profile.hpp>

namespace rangelab::detail {

/// Whether planes were taught everything that the profile and its rules say. What they were not is
/// left to the general kernel, so a new rule is slow until it is listed here, and never wrong.
bool planes_know(ResolvedProfile profile);

} // namespace rangelab::detail
