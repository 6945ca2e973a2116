#include "platform/browser/probe.hpp"

#include "ui/kit/context.hpp"

#include <rangelab/importers/range_dump.hpp>
#include <rangelab/io/map_file.hpp>

#include <sstream>

namespace rangelab::platform {

bool Probe::is_idle() const {
    return !page_.application().bench().wants_frame() && !editor().executor().is_busy();
}

void Probe::record_landmarks() const {
    ui::context().records_landmarks = true;
    page_.redraw();
}

emscripten::val Probe::landmarks() const {
    std::vector<emscripten::val> found;
    for (const ui::Landmark& landmark : ui::context().landmarks) {
        if (landmark.visible) {
            emscripten::val& entry = found.emplace_back(landmark.box.centre());
            entry.set("name", landmark.name);
            entry.set("inPopup", landmark.in_popup);
        }
    }
    return emscripten::val::array(found);
}

render::Point Probe::cell(std::int32_t x, std::int32_t y) const {
    const render::WorldPoint centre = render::cell_centre(editor().scenario().board.grid, {x, y});
    return page_.application().bench().canvas_box().min + editor().tab().camera.to_pixel(centre);
}

std::string Probe::map() const {
    return io::write_map(editor().map());
}

std::string Probe::range() const {
    std::ostringstream text;
    if (const auto& range = editor().picture().readings.range) {
        importers::write_range_json(text, range->field);
    }
    return text.str();
}

std::string Probe::theme() const {
    return ui::context().look.theme == render::Theme::dark ? "dark" : "light";
}

} // namespace rangelab::platform
