#include "render/overlays/layers.hpp"

#include "render/marks.hpp"

namespace rangelab::render {
namespace {

constexpr Rgba region_ink = rgb(0x6b3fb5);

} // namespace

void draw_regions(Easel& easel) {
    if (!easel.readings.regions) {
        return;
    }
    const Painter& painter = easel.painter;
    for (const io::NamedRegion& region : *easel.readings.regions) {
        const CellSet shown = region.cells.within(painter.visible());
        if (shown.empty()) {
            continue;
        }
        if (!painter.cells_reach(3)) { // Too small for a rim, and maybe too many to trace one.
            painter.outline(shown.bounds(), region_ink, 2);
            continue;
        }
        CellMask mask{shown.bounds()};
        for (const Cell cell : shown) {
            mask.insert(cell);
        }
        painter.outline(mask, rgb(0xffffff).faded(0.85F), easel.rim_width() * 2);
        painter.outline(mask, region_ink, easel.rim_width() * 1.2F);
    }
}

void draw_region_names(Easel& easel) {
    const Painter& painter = easel.painter;
    if (!easel.readings.regions || !painter.cells_reach(12)) {
        return;
    }
    for (const io::NamedRegion& region : *easel.readings.regions) {
        if (region.cells.empty()) {
            continue;
        }
        // On the lower rim, where it hides neither a unit nor a check's badge.
        const CellRun run = region.cells.runs().back();
        if (painter.shows(run.first) || painter.shows(run.last())) {
            const Point middle = (painter.centre(run.first) + painter.centre(run.last())) * 0.5F;
            draw_label(easel.list, middle + Point{0, 0.46F * painter.cell_size()}, region.id.text(),
                       painter.sized(0.24F, 11, 15), region_ink);
        }
    }
}

} // namespace rangelab::render
