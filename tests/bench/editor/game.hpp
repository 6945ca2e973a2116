#pragma once

#include <benchmark/benchmark.h>

namespace rangelab::bench {

/// Drags a shared cost in a game of 50 maps of 32x32, each with 30 units and 20 expectations. Each
/// iteration lasts from a move of the pointer until the list shows every map's new verdict.
void drag_shared_cost(benchmark::State& state);

} // namespace rangelab::bench
