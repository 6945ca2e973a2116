#pragma once

#include "editor/planning/map_planner.hpp"
#include "ui/kit/thumbnail.hpp"

namespace rangelab::ui {

/// Resize, change the grid, or generate terrain: the settings beside a picture of the outcome.
class PlannerDialog {
public:
    void draw(editor::MapPlanner& planner);

private:
    void draw_outcome(const editor::MapPlanner& planner, render::Point size);

    Thumbnail thumbnail_;
};

} // namespace rangelab::ui
