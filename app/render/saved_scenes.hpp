#pragma once

#include "render/camera.hpp"
#include "render/view.hpp"

/// Between a scene as it is saved and what is shown.
namespace rangelab::render {

View view_of(const io::SavedScene& scene);
/// Leaves out a unit that is gone, and a cell that is off the board.
void position_units(Scenario& scenario, const io::UnitPositions& positions);
io::UnitPositions positions_in(const Scenario& scenario);
/// The scenario with the scene's rules, costs and positions laid over it. Costs for a profile or
/// terrain that is gone are left out.
Scenario scenario_of(const io::SavedScene& scene, Scenario scenario);
/// Whether it has rules or costs of its own.
bool has_overrides(const io::SavedScene& scene);
/// The scene's, unless that is with a profile which the scenario lacks.
std::optional<io::SavedComparison> comparison_of(const io::SavedScene& scene,
                                                 const Scenario& scenario);
/// What the scene names that the scenario lacks, such as `unit "knight"`.
std::vector<std::string> missing_from(const Scenario& scenario, const io::SavedScene& scene);

/// Sets what the scene says about the view, and leaves its words, frame and all else alone.
void store_view(io::SavedScene& scene, const View& view);
/// The board's cells that the camera shows; none if that is all of them, or not one.
std::optional<CellRect> frame_of(const Camera& camera, const Board& board);
/// The part of the frame that is on the board, or else the whole board.
CellRect framed_cells(const std::optional<CellRect>& frame, const Board& board);

} // namespace rangelab::render
