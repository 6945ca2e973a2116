#include "editor/tools/cell_painting.hpp"

#include "render/marks.hpp"

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

constexpr float smallest_single_cell = 6; // Pixels.

void paint_sampled(const render::Painter& painter, const CellSet& cells, render::Rgba tint) {
    const CellRect area = cells.bounds().intersection(painter.visible());
    const auto step = static_cast<std::int32_t>(
        std::ceil(painter.scaled(smallest_single_cell) / painter.cell_size()));
    const auto block = [&](Cell sample) {
        return Cell{area.origin.x + sample.x * step, area.origin.y + sample.y * step};
    };
    const CellSet samples =
        cells_where(CellRect{{}, (area.width + step - 1) / step, (area.height + step - 1) / step},
                    [&](Cell sample) { return cells.contains(block(sample)); });
    for (const CellRun run : samples.runs()) {
        painter.fill(area.intersection({block(run.first), run.length * step, step}), tint);
    }
}

} // namespace

bool shows_single_cells(const render::Painter& painter) {
    return painter.cells_reach(smallest_single_cell);
}

void paint_cell_set(const render::Painter& painter, const CellSet& cells, render::Rgba tint,
                    render::Rgba rim) {
    if (cells.empty()) {
        return;
    }
    if (!shows_single_cells(painter)) {
        paint_sampled(painter, cells, tint);
        painter.outline(cells.bounds(), rim, 1.5F);
        return;
    }
    const CellSet visible = cells.within(painter.visible());
    for (const CellRun run : visible.runs()) {
        painter.fill(run.rect(), tint);
    }
    if (rim.alpha > 0) {
        render::CellMask mask{visible.bounds()};
        for (const Cell cell : visible) {
            mask.insert(cell);
        }
        painter.outline(mask, render::ink::dark.faded(0.7F), 3.5F);
        painter.outline(mask, rim, 1.5F, 1);
    }
}

void paint_cursor(const render::Painter& painter, const CellSet& cells, render::Rgba color) {
    const CellSet visible = cells.within(painter.visible());
    std::vector<Cell> listed;
    listed.reserve(visible.size());
    for (const CellRun run : visible.runs()) {
        painter.fill(run.rect(), color);
    }
    for (const Cell cell : visible) {
        listed.push_back(cell);
    }
    painter.outline(listed, render::ink::dark.faded(0.7F), 3.5F);
    painter.outline(listed, render::white, 1.5F, 1);
}

void paint_pointer_label(const render::Painter& painter, const Pointer& pointer,
                         std::string_view text) {
    const float size = painter.scaled(15);
    const float half_width = render::text_width(text, size, render::Font::semibold) / 2 + size;
    const float x =
        std::min(pointer.pixel.x + half_width, painter.camera().viewport.x - half_width);
    const float y = pointer.pixel.y + (pointer.pixel.y < 3 * size ? 2.5F : -1.5F) * size;
    render::draw_label(painter.list(), {x, y}, text, size, render::ink::dark);
}

std::string size_text(CellRect rect) {
    return fmt::format("{} × {}", rect.width, rect.height);
}

} // namespace rangelab::editor
