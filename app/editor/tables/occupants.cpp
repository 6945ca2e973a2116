#include "editor/tables/occupants.hpp"

#include <rangelab/edits/entries.hpp>

namespace rangelab::editor {
namespace {

std::optional<std::ptrdiff_t> selected_object_position(const Tab& tab) {
    const Object* object = tab.selected_object_entry();
    if (object == nullptr) {
        return std::nullopt;
    }
    return object - tab.document().scenario().occupancy.objects.data();
}

} // namespace

const Unit* unit_on(const Editor& editor, Cell cell) {
    // A scene may show units elsewhere than the map has them.
    const Stage& shown = editor.before_preview();
    const bool in_scene = shown.origin.scene_overrides && shown.origin.tab == editor.tab().id() &&
                          shown.origin.revision == editor.document().revision();
    const Snapshot& snapshot = in_scene ? shown.snapshot : editor.document().snapshot();
    const Unit* topmost = nullptr;
    for (const UnitIndex index : snapshot.units_at(cell)) {
        topmost = editor.is_in_sight(snapshot.unit(index)) ? &snapshot.unit(index) : topmost;
    }
    return topmost;
}

const Object* object_on(const Snapshot& snapshot, Cell cell) {
    const auto here = snapshot.objects_at(cell);
    return here.empty() ? nullptr : &snapshot.object(here.back());
}

void delete_selected_occupant(Editor& editor) {
    Tab& tab = editor.tab();
    if (const auto position = selected_object_position(tab)) {
        editor.edit("Delete object", [&](io::Map& map) {
            std::vector<Object>& objects = map.scenario.occupancy.objects;
            objects.erase(objects.begin() + *position);
        });
        tab.selected_object.reset();
    } else if (const Unit* unit = tab.selected_unit()) {
        const std::array ids{unit->id};
        editor.edit("Delete " + ids[0].text(),
                    [&](io::Map& map) { edits::delete_units(map, ids); });
    }
}

void adjust_selected_object(Editor& editor, const std::function<void(Object&)>& change) {
    if (const auto position = selected_object_position(editor.tab())) {
        editor.adjust("Change object", [&](io::Map& map) {
            change(map.scenario.occupancy.objects.begin()[*position]);
        });
    }
}

} // namespace rangelab::editor
