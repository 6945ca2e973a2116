#pragma once

// Include this before Highway. It leaves out the instruction sets whose vectors have no fixed size
// and so cannot be kept in arrays, and SSE4, which adds nothing that these kernels use.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSE4)
