#include <rangelab/movement/route.hpp>

namespace rangelab {

std::vector<Cell> Route::cells() const {
    std::vector<Cell> result(steps.size());
    std::ranges::transform(steps, result.begin(), &RouteStep::cell);
    return result;
}

Step Route::step_into(std::size_t position) const {
    const RouteStep& before = steps.at(position - 1);
    const RouteStep& after = steps.at(position);
    return {before.cell, after.cell, after.link,
            before.turn == after.turn ? before.parity : DiagonalParity::even};
}

} // namespace rangelab
