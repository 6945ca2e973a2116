#include "render/projection.hpp"

namespace rangelab::render {

WorldBox Projection::extent_of(Grid grid, CellRect cells) const {
    const auto [low, high] = render::extent_of(grid, cells);
    WorldBox box = WorldBox{apply(low), apply(low)}
                       .including(apply(high))
                       .including(apply({low.x, high.y}))
                       .including(apply({high.x, low.y}));
    if (relief) {
        box.min.y -= relief->levels.front();
        box.max.y -= relief->levels.back();
    }
    return box;
}

} // namespace rangelab::render
