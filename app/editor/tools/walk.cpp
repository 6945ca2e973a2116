#include "editor/tools/walk.hpp"

#include "render/layout.hpp"

namespace rangelab::editor {

std::optional<render::UnitInMotion> Walk::at(Seconds now, const Scenario& scenario) const {
    constexpr Seconds step_time{0.07};
    constexpr Seconds longest{0.8};
    const auto steps = static_cast<double>(cells_.size() - 1);
    const Seconds duration = std::min(step_time * steps, longest);
    const Unit* unit = find_by_id(scenario.occupancy.units, unit_);
    if (now < start_ || now - start_ >= duration || unit == nullptr || unit->at != cells_.back()) {
        return std::nullopt;
    }
    const double travelled = (now - start_) / duration * steps;
    const std::size_t step = std::min(static_cast<std::size_t>(travelled), cells_.size() - 2);
    const Grid grid = scenario.board.grid;
    return render::UnitInMotion{unit_, render::between(render::cell_centre(grid, cells_[step]),
                                                       render::cell_centre(grid, cells_[step + 1]),
                                                       travelled - static_cast<double>(step))};
}

} // namespace rangelab::editor
