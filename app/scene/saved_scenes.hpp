#pragma once

#include "scene/camera.hpp"
#include "scene/view.hpp"

/// Between a scene as it is saved and what is shown.
namespace rangelab::scene {

View view_of(const formats::SavedScene& scene);
/// The scenario with the scene's rules and costs laid over it. Costs for a profile or terrain that
/// is gone are left out.
Scenario scenario_of(const formats::SavedScene& scene, Scenario scenario);
bool has_overrides(const formats::SavedScene& scene);
/// What the scene names that the scenario lacks, such as `unit "knight"`.
std::vector<std::string> missing_from(const Scenario& scenario, const formats::SavedScene& scene);

/// Sets what the scene says about the view, and leaves its words, frame and overrides alone.
void store_view(formats::SavedScene& scene, const View& view);
/// The board's cells that the camera shows; none if that is all of them, or not one.
std::optional<CellRect> frame_of(const Camera& camera, const Board& board);
/// The part of the frame that is on the board, or else the whole board.
CellRect framed_cells(const std::optional<CellRect>& frame, const Board& board);

} // namespace rangelab::scene
