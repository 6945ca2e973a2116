#pragma once

#include "editor/playtest/playtest.hpp"
#include "editor/playtest/route_plan.hpp"
#include "editor/tools/walk.hpp"

namespace rangelab::editor {

/// The pointer during a playtest: selects units, plans and makes their moves, and works doors.
class PlayTool final : public Tool {
public:
    PlayTool(Editor& editor, Playtest& playtest);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void stage_document(render::View& view) override;
    void stage_preview(Stage& stage) override;
    void annotate(Picture& picture) override;
    void paint(const render::Painter& painter) override;
    void extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) override;

private:
    /// A plan holds for one unit in one state of one map.
    struct Planning {
        TabId tab;
        Revision revision;
        UnitId unit;
        RoutePlan plan;
    };

    void add_actions();
    /// The waypoints or drawing so far of the unit to move. Null if it has none.
    const RoutePlan* plan() const;
    RoutePlan plan_so_far() const;
    void adopt(RoutePlan plan);
    /// The route on show from the end of the plan, if it gets the unit onto `cell` this turn.
    std::optional<Route> leg_to(Cell cell) const;
    void click(const Pointer& pointer);
    /// To a cell of the range on show, by way of the waypoints.
    void move_to(Cell cell);
    void add_waypoint(Cell cell);
    void reserve(Cell cell);
    void play(const Route& route);
    void paint_points_left(const render::Painter& painter) const;

    Playtest& playtest_;
    RangeSolver solver_;
    std::optional<Planning> planning_;
    /// The map with the unit at the end of the plan, so that overlays show what it has left.
    Restaging<Unit> at_end_;
    std::optional<Walk> walk_;
    Cell pressed_on_{};
    Cell dragged_to_{};
    Cell drawn_from_{}; ///< Where the unit, or its plan, was when the drawing began.
    bool drawing_ = false;
};

} // namespace rangelab::editor
