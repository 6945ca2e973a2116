#include "editor/tools/play_tool.hpp"

#include "editor/playtest/doors.hpp"
#include "editor/session/icons.hpp"
#include "editor/tables/occupants.hpp"
#include "editor/tools/aiming.hpp"
#include "render/marks.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

namespace rangelab::editor {

PlayTool::PlayTool(Editor& editor, Playtest& playtest)
    : Tool{editor,
           {.id = std::string{Playtest::tool},
            .label = "Play",
            .icon = icon::gamepad,
            .help = "Click to move, Shift+click for a waypoint, or drag from the unit to draw its "
                    "route.",
            .aims = true}},
      playtest_{playtest} {
    add_actions();
}

void PlayTool::add_actions() {
    const auto is_planning = [this] { return plan() != nullptr; };
    editor().actions().add({.id = "playtest.drop_waypoint",
                            .label = "Remove the last waypoint",
                            .shortcuts = {shortcut("Backspace")},
                            .run =
                                [this] {
                                    RoutePlan shorter = plan_so_far();
                                    shorter.drop_leg();
                                    adopt(std::move(shorter));
                                },
                            .enabled = is_planning});
    editor().actions().add(
        {.id = "playtest.best_move",
         .label = "Move to the best cell",
         .menu = "Tools",
         .order = 630,
         .help = "Play the move that the best-cells overlay puts first.",
         .run = [this] { move_to(editor().picture().readings.best_cells->front().cell); },
         .enabled =
             [this] {
                 const auto& best = editor().picture().readings.best_cells;
                 return playtest_.unit_to_move() != nullptr && best && !best->empty();
             }});
    editor().actions().add({.id = "playtest.clear_waypoints",
                            .label = "Remove all waypoints",
                            .shortcuts = {shortcut("Esc")},
                            .run = [this] { planning_.reset(); },
                            .enabled = is_planning});
}

const RoutePlan* PlayTool::plan() const {
    const Unit* unit = playtest_.unit_to_move();
    const bool holds = planning_ && unit != nullptr && planning_->unit == unit->id &&
                       planning_->tab == editor().tab().id() &&
                       planning_->revision == editor().document().revision();
    return holds ? &planning_->plan : nullptr;
}

RoutePlan PlayTool::plan_so_far() const {
    const RoutePlan* current = plan();
    return current != nullptr ? *current
                              : RoutePlan{playtest_.match()->mover(playtest_.unit_to_move()->id)};
}

void PlayTool::adopt(RoutePlan plan) {
    planning_.reset();
    if (!plan.empty()) {
        planning_ = Planning{editor().tab().id(), editor().document().revision(),
                             playtest_.unit_to_move()->id, std::move(plan)};
    }
}

std::optional<Route> PlayTool::leg_to(Cell cell) const {
    if (playtest_.unit_to_move() == nullptr) {
        return std::nullopt;
    }
    const Picture& shown = editor().picture();
    if (!shown.readings.range || shown.view.who != editor().tab().view.who ||
        !editor().shows_document(plan() != nullptr ? Preview::route_plan : Preview::none) ||
        shown.readings.range->field.start() != plan_so_far().route().destination()) {
        return std::nullopt;
    }
    const RangeField& range = shown.readings.range->field;
    cell = destination_for(shown, cell);
    const std::optional<Reach> reach = range.at(cell);
    return reach && reach->turn == Turn{} ? range.route_to(cell) : std::nullopt;
}

void PlayTool::move_to(Cell cell) {
    if (const std::optional<Route> leg = leg_to(cell)) {
        play(plan_so_far().followed_by(*leg).route);
    }
}

void PlayTool::play(const Route& route) {
    if (route.steps.size() < 2) {
        return;
    }
    const UnitId unit = playtest_.unit_to_move()->id;
    const Match::Played played = playtest_.match()->move(unit, route);
    walk_ = Walk{unit, played.route.cells(), editor().now()};
    if (!played.revealed.empty()) {
        std::vector<std::string> names(played.revealed.size());
        std::ranges::transform(played.revealed, names.begin(), &UnitId::text);
        editor().warn(fmt::format("Ambush: {} ran into {}, and stands on {}.", unit.text(),
                                  base::in_prose(names), to_string(played.route.destination())));
    }
}

void PlayTool::add_waypoint(Cell cell) {
    if (const std::optional<Route> leg = leg_to(cell)) {
        RoutePlan longer = plan_so_far();
        longer.add_leg(*leg);
        adopt(std::move(longer));
    }
}

void PlayTool::reserve(Cell cell) {
    const Unit* unit = playtest_.unit_to_move();
    if (unit == nullptr) {
        return;
    }
    const UnitId holder = unit->id;
    if (!editor().scenario().board.bounds().contains(cell) ||
        playtest_.match()->mover(holder).step_rules.judge_stop(cell) != Refusal::none) {
        throw Error{fmt::format("{} cannot stop on {}.", holder.text(), to_string(cell))};
    }
    playtest_.match()->reserve(holder, cell);
}

void PlayTool::press(const Pointer& pointer) {
    pressed_on_ = pointer.cell;
    dragged_to_ = pointer.cell;
    drawing_ = false;
}

void PlayTool::drag(const Pointer& pointer) {
    const Cell before = std::exchange(dragged_to_, pointer.cell);
    if (playtest_.match() == nullptr || before == pointer.cell) {
        return;
    }
    if (!drawing_ && (plan() == nullptr || !plan()->onward().body().covers(pressed_on_))) {
        const Unit* grabbed = unit_on(editor(), pressed_on_);
        if (grabbed == nullptr || grabbed->team != playtest_.match()->team_to_move()) {
            return;
        }
        editor().tab().view.who = grabbed->id;
        planning_.reset();
    }
    const bool begins = !std::exchange(drawing_, playtest_.unit_to_move() != nullptr);
    if (drawing_) {
        RoutePlan drawn = plan_so_far();
        drawn_from_ = begins ? drawn.route().destination() : drawn_from_;
        const Grid grid = editor().scenario().board.grid;
        // A fast drag skips cells, some of which may be affordable when its end is not.
        for (const Cell cell : edits::line_between(grid, before, pointer.cell)) {
            drawn.draw_to(carried(grid, drawn_from_, pressed_on_, cell), solver_);
        }
        adopt(std::move(drawn));
    }
}

void PlayTool::release(const Pointer& pointer) {
    if (!std::exchange(drawing_, false)) {
        if (pointer.cell == pressed_on_ && playtest_.match() != nullptr) {
            click(pointer);
        }
    } else if (plan() != nullptr) {
        // If the unit may not stop there, what was drawn stays as a waypoint to go on from.
        planning_->plan.end_leg();
        if (!pointer.modifiers.shift) {
            play(plan()->route());
        }
    }
}

void PlayTool::click(const Pointer& pointer) {
    const Unit* unit = unit_on(editor(), pointer.cell);
    if (pointer.modifiers.shift) {
        add_waypoint(pointer.cell);
    } else if (pointer.modifiers.ctrl) {
        reserve(pointer.cell);
    } else if (const std::optional<Door> door = door_under(editor(), pointer)) {
        toggle_door(editor(), *door);
    } else if (unit != nullptr && plan() == nullptr &&
               editor().tab().view.who != render::Who{unit->id}) {
        editor().tab().view.who = unit->id;
    } else if (playtest_.unit_to_move() == nullptr) {
        editor().notify(fmt::format("Select a unit of {}, or end the turn.",
                                    playtest_.match()->team_to_move().text()));
    } else {
        move_to(pointer.cell);
    }
}

void PlayTool::cancel() {
    planning_.reset();
    walk_.reset();
    drawing_ = false;
}

void PlayTool::stage_document(render::View& view) {
    if (const std::optional<Cell> cell = editor().tab().hovered) {
        view.target = destination_for(editor().picture(), *cell);
    }
}

void PlayTool::stage_preview(Stage& stage) {
    if (const RoutePlan* current = plan()) {
        const Mover onward = current->onward();
        Unit moved = *playtest_.unit_to_move();
        moved.at = onward.start;
        moved.spent = std::min(onward.spent, limits::cost);
        stage.snapshot = at_end_.of(stage.snapshot, moved, [&](Scenario& scenario) {
            *find_by_id(scenario.occupancy.units, moved.id) = moved;
        });
        stage.origin.preview = Preview::route_plan;
        stage.view.move.reset();
        stage.view.parity = current->route().steps.back().parity;
        stage.view.has_moved = true;
        stage.view.last_turn = {};
        if (drawing_) {
            stage.view.target = current->route().destination();
        }
    }
}

void PlayTool::annotate(Picture& picture) {
    if (const RoutePlan* current = plan()) {
        const std::shared_ptr<const Route>& leg = picture.readings.route;
        picture.readings.route =
            std::make_shared<Route>(leg ? current->followed_by(*leg).route : current->route());
        picture.readings.moving = {
            planning_->unit,
            render::cell_centre(editor().scenario().board.grid, current->mover().start)};
    } else if (const auto moving =
                   walk_ ? walk_->at(editor().now(), editor().scenario()) : std::nullopt) {
        picture.readings.moving = moving;
        editor().request_frame();
    } else {
        walk_.reset();
    }
}

void PlayTool::paint_points_left(const render::Painter& painter) const {
    const Match& match = *playtest_.match();
    for (const Unit* unit : match.units_to_move()) {
        const auto& moving = editor().picture().readings.moving;
        if (!painter.shows(unit->at) || (walk_ && moving && moving->unit == unit->id)) {
            continue;
        }
        const Mover mover = match.mover(unit->id);
        const Cost left = mover.budget();
        const render::Point centre = painter.centre(mover.body());
        const float size = painter.cell_size() * render::token_span(mover.body());
        if (left == Cost{}) {
            painter.list().circle(centre, size * 0.4F, render::ink::dark.faded(0.5F));
        } else if (painter.cells_reach(22)) {
            render::draw_label(painter.list(), centre + render::Point{0.32F, -0.34F} * size,
                               to_string(left), painter.sized(0.3F, 11, 15), render::ink::good);
        }
    }
}

void PlayTool::paint(const render::Painter& painter) {
    if (playtest_.match() == nullptr) {
        return;
    }
    paint_points_left(painter);
    if (const RoutePlan* current = plan()) {
        for (const Cell waypoint : current->waypoints()) {
            painter.outline(waypoint, render::ink::dark, 4.5F, 1);
            painter.outline(waypoint, render::ink::route, 2.5F, 2);
        }
    }
    const std::optional<Pointer>& pointer = editor().pointer();
    if (!pointer || !editor().tab().hovered) {
        return;
    }
    const std::optional<Door> door = door_under(editor(), *pointer);
    if (door && !drawing_ && std::holds_alternative<EdgeIndex>(*door)) {
        const Edge& edge = editor().document().snapshot().edge(std::get<EdgeIndex>(*door));
        painter.side({edge.from, edge.to}, render::white.faded(0.75F), 10);
    } else {
        painter.outline(pointer->cell, render::white.faded(0.85F), 1.5F);
    }
}

void PlayTool::extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) {
    if (const std::optional<Route> leg = leg_to(cell)) {
        const MoveVerdict verdict = plan_so_far().followed_by(*leg);
        if (verdict.allowed() && verdict.route.steps.size() > 1) {
            menu.push_back({"Move here", [this, cell] { move_to(cell); }});
        }
        if (leg->steps.size() > 1) {
            menu.push_back({"Add a waypoint", [this, cell] { add_waypoint(cell); }});
        }
    }
    if (const Unit* unit = playtest_.unit_to_move()) {
        menu.push_back(
            {"Reserve or release for " + unit->id.text(), [this, cell] { reserve(cell); }});
    }
    add_door_entries(editor(), cell, menu);
}

} // namespace rangelab::editor
