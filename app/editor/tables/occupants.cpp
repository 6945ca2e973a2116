#include "editor/tables/occupants.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/new_ids.hpp>

#include <rangelab/movement/detail/snapshot_index.hpp>

#include <unordered_set>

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

const Unit* unit_on(const Snapshot& snapshot, Cell cell) {
    const auto here = snapshot.detail_index()->units_at(cell);
    return here.empty() ? nullptr : &snapshot.scenario().occupancy.units[here.back()];
}

const Object* object_on(const Snapshot& snapshot, Cell cell) {
    const auto here = snapshot.detail_index()->objects_at(cell);
    return here.empty() ? nullptr : &snapshot.scenario().occupancy.objects[here.back()];
}

std::optional<UnitId> place_unit(Scenario& scenario, const ToolChoices& palette, Cell at) {
    std::vector<Unit>& units = scenario.occupancy.units;
    const auto is_free = [&](Cell cell) {
        return scenario.board.bounds().contains(cell) &&
               std::ranges::find(units, cell, &Unit::at) == units.end();
    };
    if (!is_free(at)) {
        return std::nullopt;
    }
    const std::size_t original = units.size();
    const edits::Symmetry symmetry{palette.symmetry, scenario.board};
    for (const edits::UnitImage& image : symmetry.images(scenario.occupancy, {at, palette.team})) {
        if (is_free(image.at)) {
            units.push_back({.id = edits::unique_id(units, palette.profile.text()),
                             .at = image.at,
                             .team = image.team,
                             .profile = palette.profile});
        }
    }
    return units[original].id;
}

void move_unit(Scenario& scenario, const UnitId& id, Cell to) {
    if (Unit* unit = find_by_id(scenario.occupancy.units, id)) {
        unit->at = to;
    }
}

void place_objects(Occupancy& occupancy, Object object, const CellSet& cells) {
    std::unordered_set<Cell> taken;
    for (const Object& other : occupancy.objects) {
        if (other.kind == object.kind && cells.contains(other.at)) {
            taken.insert(other.at);
        }
    }
    for (const Cell cell : cells) {
        if (!taken.contains(cell)) {
            object.at = cell;
            occupancy.objects.push_back(object);
        }
    }
}

void remove_occupants(io::Map& map, const CellSet& cells) {
    Occupancy& occupancy = map.scenario.occupancy;
    std::erase_if(occupancy.objects,
                  [&](const Object& object) { return cells.contains(object.at); });
    std::vector<UnitId> leaving;
    for (const Unit& unit : occupancy.units) {
        if (cells.contains(unit.at)) {
            leaving.push_back(unit.id);
        }
    }
    edits::delete_units(map, leaving);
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
