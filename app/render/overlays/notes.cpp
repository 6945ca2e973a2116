#include "render/overlays/layers.hpp"

#include "render/paragraph.hpp"

namespace rangelab::render {
namespace {

/// The first place beside `anchor` that is inside the picture and clear of `taken`, or else the
/// first one pushed inside.
Box place_note(const Painter& painter, Point anchor, Point size, std::span<const Box> taken) {
    const float gap = painter.cell_size() * 0.42F + painter.scaled(12);
    const float margin = painter.scaled(6);
    const Point room = painter.camera().viewport;
    const auto inside = [&](Point centre) {
        const Point half = size * 0.5F + Point{margin, margin};
        return Box::around({std::max(half.x, std::min(centre.x, room.x - half.x)),
                            std::max(half.y, std::min(centre.y, room.y - half.y))},
                           size);
    };
    const Point reach = size * 0.5F + Point{gap, gap};
    const Box cell = Box{anchor, anchor}.grown(gap * 0.8F);
    for (const Point side : {Point{0, -1}, Point{0, 1}, Point{1, 0}, Point{-1, 0}, Point{1, -1},
                             Point{-1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Box box = inside(anchor + Point{side.x * reach.x, side.y * reach.y});
        const auto collides = [&](Box other) { return box.overlaps(other); };
        if (!collides(cell) && std::ranges::none_of(taken, collides)) {
            return box;
        }
    }
    return inside(anchor - Point{0, reach.y});
}

} // namespace

void draw_notes(Easel& easel) {
    if (!easel.readings.notes) {
        return;
    }
    const Painter& painter = easel.painter;
    const float text_size = painter.sized(0.3F, 15, 22);
    const Point padding = Point{0.6F, 0.4F} * text_size;
    constexpr std::size_t most_lines = 12;
    constexpr Rgba paper = rgb(0xfffbea);

    // Notes keep off each other, off the cells they point to, and off the route and the units.
    std::vector<Box> taken;
    const auto keep_clear = [&](Cell cell) {
        if (painter.shows(cell)) {
            taken.push_back(
                Box::around(painter.centre(cell), Point{0.7F, 0.7F} * painter.cell_size()));
        }
    };
    for (const io::Note& note : *easel.readings.notes) {
        keep_clear(note.at);
    }
    for (const Unit& unit : easel.scenario.occupancy.units) {
        keep_clear(unit.at);
    }
    if (const Route* route = easel.shown(Overlay::route, easel.readings.route)) {
        std::ranges::for_each(route->cells(), keep_clear);
    }

    for (const io::Note& note : *easel.readings.notes) {
        const Point anchor = painter.centre(note.at);
        if (!painter.shows(Box{anchor, anchor})) {
            continue;
        }
        const auto lines =
            wrap_paragraph(note.text, text_size * 12, text_size, Font::regular, most_lines);
        Point size{0, static_cast<float>(lines.size()) * text_size * 1.1F};
        for (const std::string& line : lines) {
            size.x = std::max(size.x, text_width(line, text_size, Font::regular));
        }
        const Box box = place_note(painter, anchor, size + padding * 2, taken);
        taken.push_back(box.grown(painter.scaled(3)));

        const Box core = box.grown(-text_size * 0.6F);
        const Point root{std::max(core.min.x, std::min(anchor.x, core.max.x)),
                         std::max(core.min.y, std::min(anchor.y, core.max.y))};
        const Point direction = heading(root, anchor);
        const Point tip = anchor - direction * (painter.cell_size() * 0.25F);
        for (const auto& [color, rim] :
             {std::pair{ink::dark, painter.scaled(1.5F)}, std::pair{paper, 0.0F}}) {
            const Point across = right_of(direction) * (text_size * 0.55F + rim);
            easel.list.polygon({root + across, root - across, tip + direction * (rim * 3)}, color);
            easel.list.rounded_rectangle(box.grown(rim), text_size * 0.4F + rim, color);
        }
        Point pen = box.min + padding + Point{0, text_size * 0.55F};
        for (const std::string& line : lines) {
            easel.list.text(pen, line, {text_size, ink::dark, Font::regular, Anchor::left});
            pen.y += text_size * 1.1F;
        }
    }
}

} // namespace rangelab::render
