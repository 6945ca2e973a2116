#include "editor/tools/place_tools.hpp"

#include "editor/session/icons.hpp"
#include "editor/tables/occupants.hpp"
#include "render/marks.hpp"

#include <rangelab/edits/occupants.hpp>

#include <rangelab/board/limits.hpp>

namespace rangelab::editor {
namespace {

/// At the rim, a large unit is put down by whichever part fits there.
std::optional<UnitId> place_chosen_unit(Scenario& scenario, const ToolChoices& palette, Cell cell) {
    const CellRect board = scenario.board.bounds();
    const Body body = body_of(scenario, {.at = cell, .profile = palette.profile});
    return edits::place_unit(scenario, palette.profile, palette.team,
                             board.contains(cell) ? edits::nearest_fit(body, board) : cell,
                             palette.symmetry);
}

} // namespace

UnitTool::UnitTool(Editor& editor)
    : Tool{editor,
           {.id = "unit",
            .label = "Place unit",
            .icon = icon::add_unit,
            .shortcut = shortcut("U"),
            .help = "Click to place a unit of the chosen team and profile.",
            .order = 400}} {}

void UnitTool::press(const Pointer& pointer) {
    if (const Unit* standing = unit_on(editor(), pointer.cell)) {
        editor().tab().view.who = standing->id;
        return;
    }
    editor().document().begin_gesture(info().label);
    drag(pointer);
}

void UnitTool::drag(const Pointer& pointer) {
    Tab& tab = editor().tab();
    std::optional<UnitId> placed;
    tab.document().redo_gesture(
        [&](io::Map& map) { placed = place_chosen_unit(map.scenario, tab.palette, pointer.cell); });
    if (placed) {
        tab.view.who = *placed;
        tab.selected_object.reset();
    }
}

void UnitTool::stage_preview(Stage& stage) {
    constexpr std::size_t most_images = 4;
    const Tab& tab = editor().tab();
    if (editor().is_pressed() || !tab.hovered ||
        editor().scenario().occupancy.units.size() + most_images > limits::units) {
        return;
    }
    const Placement placement{*tab.hovered, tab.palette.team, tab.palette.profile,
                              tab.palette.symmetry};
    const Snapshot placed = preview_.of(stage.snapshot, placement, [&](Scenario& scenario) {
        previewed_ = place_chosen_unit(scenario, tab.palette, placement.at);
    });
    if (previewed_) {
        stage.snapshot = placed;
        stage.view.who = *previewed_;
        stage.origin.preview = Preview::placement;
    }
}

ObjectTool::ObjectTool(Editor& editor)
    : Tool{editor,
           {.id = "object",
            .label = "Place object",
            .icon = icon::object,
            .shortcut = shortcut("O"),
            .help = "Click or drag to place blockers, doors, hazards or reservations.",
            .order = 410}} {}

void ObjectTool::press(const Pointer& pointer) {
    editor().document().begin_gesture(info().label);
    last_ = pointer.cell;
    drag(pointer);
}

void ObjectTool::drag(const Pointer& pointer) {
    Tab& tab = editor().tab();
    const CellSet cells = tab.coverage(edits::stroke(
        editor().scenario().board.grid, std::exchange(last_, pointer.cell), pointer.cell, {}));
    Object object{.kind = tab.palette.object};
    if (const Unit* unit = tab.selected_unit(); unit && object.kind == ObjectKind::reservation) {
        object.reserved_for = unit->id;
    }
    tab.document().edit(info().label, [&](io::Map& map) {
        edits::place_objects(map.scenario.occupancy, object, cells);
    });
    tab.selected_object = tab.hovered;
}

void ObjectTool::paint(const render::Painter& painter) {
    if (const Tab& tab = editor().tab(); tab.hovered) {
        for (const Cell cell : tab.coverage(CellSet{CellRect{*tab.hovered, 1, 1}})) {
            render::draw_object(painter.list(), painter.centre(cell), painter.cell_size(),
                                {.kind = tab.palette.object}, 0.6F);
        }
    }
}

} // namespace rangelab::editor
