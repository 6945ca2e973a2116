#pragma once

#include "bench/editor/artwork.hpp"
#include "harness/driver.hpp"

#include <benchmark/benchmark.h>

#include <functional>

namespace rangelab::bench {

/// Mixed ground with 1,000 units in two teams, which move 8 and attack at 1 to 2.
io::Map battlefield(std::int32_t side);

struct Setting {
    std::int32_t side = 0;
    render::OverlaySet overlays{};
    double zoom = 0; ///< Pixels a cell; 0 to fit the whole map.
    Tileset tileset = Tileset::none;
};

/// The real interface on a `battlefield`, centred on a selected unit, with every frame timed.
class Session {
public:
    explicit Session(const Setting& setting);

    /// Each holds the button down and moves the pointer once a frame, for as many frames as `state`
    /// asks, and reports in its counters.
    void paint(benchmark::State& state);
    void drag_cost(benchmark::State& state);

private:
    void drag(benchmark::State& state, const std::function<render::Point(std::size_t)>& path);

    test::Driver ui_;
};

} // namespace rangelab::bench
