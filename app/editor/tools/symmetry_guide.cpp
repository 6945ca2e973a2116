#include "editor/tools/symmetry_guide.hpp"

#include "editor/tools/cell_painting.hpp"

namespace rangelab::editor {
namespace {

/// The mean of a point's images is the pivot of a turn, and lies on the axis of a mirror.
render::WorldPoint pivot_of(const edits::Symmetry& symmetry, const Board& board) {
    const auto count = static_cast<double>(symmetry.isometries().size());
    render::WorldPoint pivot;
    for (const edits::Isometry& isometry : symmetry.isometries()) {
        const render::WorldPoint image =
            render::cell_centre(board.grid, isometry(board.bounds().origin));
        pivot = {pivot.x + image.x / count, pivot.y + image.y / count};
    }
    return pivot;
}

void paint_axis(const render::Painter& painter, render::WorldPoint from, render::WorldPoint to) {
    // The axis runs along x or y, so this shortens it to what can show.
    const render::Camera& camera = painter.camera();
    const render::WorldBox sight = camera.world_within(render::Box{{}, camera.viewport}.grown(10));
    const auto near_canvas = [&](render::WorldPoint point) {
        return camera.to_pixel({std::clamp(point.x, sight.min.x, sight.max.x),
                                std::clamp(point.y, sight.min.y, sight.max.y)});
    };
    const std::array ends{near_canvas(from), near_canvas(to)};
    painter.list().polyline(ends, render::ink::dark.faded(0.5F), painter.scaled(3.5F));
    painter.list().polyline(ends, guide_color, painter.scaled(1.5F));
}

void paint_pivot(const render::Painter& painter, render::WorldPoint pivot) {
    const render::Point centre = painter.camera().to_pixel(pivot);
    painter.list().ring(centre, painter.scaled(9), render::ink::dark.faded(0.5F),
                        painter.scaled(4));
    painter.list().ring(centre, painter.scaled(9), guide_color, painter.scaled(2));
    painter.list().circle(centre, painter.scaled(2.5F), guide_color);
}

} // namespace

std::span<const SymmetryChoice> symmetry_choices() {
    static constexpr std::array<SymmetryChoice, 6> choices{{
        {edits::SymmetryKind::none, "symmetry.none", "No symmetry"},
        {edits::SymmetryKind::left_right, "symmetry.left_right", "Mirror left and right"},
        {edits::SymmetryKind::top_bottom, "symmetry.top_bottom", "Mirror top and bottom"},
        {edits::SymmetryKind::both_mirrors, "symmetry.both_mirrors", "Mirror both ways"},
        {edits::SymmetryKind::half_turn, "symmetry.half_turn", "Half turn"},
        {edits::SymmetryKind::pinwheel, "symmetry.pinwheel", "Pinwheel"},
    }};
    return choices;
}

SymmetryGuide::SymmetryGuide(Editor& editor) : Feature{editor} {
    for (const SymmetryChoice& choice : symmetry_choices()) {
        editor.actions().add(
            {.id = std::string{choice.action_id},
             .label = std::string{choice.label},
             .menu = "Tools/Symmetry",
             .order = 900,
             .help = choice.kind == edits::SymmetryKind::none
                         ? "Paint only where the pointer is."
                         : "Repeat what you paint and place. Repeated units go to an enemy team.",
             .run = [&] { editor.tab().palette.symmetry = choice.kind; },
             .checked = [&] { return editor.tab().palette.symmetry == choice.kind; }});
    }
    editor.actions().add(
        {.id = "symmetry.next",
         .label = "Next symmetry",
         .menu = "Tools/Symmetry",
         .order = 1000,
         .shortcuts = {shortcut("M")},
         .run = [&editor] {
             edits::SymmetryKind& kind = editor.tab().palette.symmetry;
             const auto choices = symmetry_choices();
             kind = choices[(static_cast<std::size_t>(kind) + 1) % choices.size()].kind;
         }});
}

void SymmetryGuide::paint(const render::Painter& painter) {
    const edits::SymmetryKind kind = editor().tab().palette.symmetry;
    if (kind == edits::SymmetryKind::none || editor().tool().info().aims ||
        editor().chrome == Chrome::none) {
        return;
    }
    const Board& board = editor().scenario().board;
    const edits::Symmetry symmetry{kind, board};
    if (shows_single_cells(painter)) {
        for (const Cell cell : board.bounds().intersection(painter.visible())) {
            if (!symmetry.is_matched(cell)) {
                painter.hatch(cell, guide_color.faded(0.6F));
            }
        }
    }
    const render::WorldPoint pivot = pivot_of(symmetry, board);
    const render::WorldBox box = render::extent_of(board.grid, board.bounds());
    if (kind == edits::SymmetryKind::left_right || kind == edits::SymmetryKind::both_mirrors) {
        paint_axis(painter, {pivot.x, box.min.y}, {pivot.x, box.max.y});
    }
    if (kind == edits::SymmetryKind::top_bottom || kind == edits::SymmetryKind::both_mirrors) {
        paint_axis(painter, {box.min.x, pivot.y}, {box.max.x, pivot.y});
    }
    if (kind == edits::SymmetryKind::half_turn || kind == edits::SymmetryKind::pinwheel) {
        paint_pivot(painter, pivot);
    }
}

} // namespace rangelab::editor
