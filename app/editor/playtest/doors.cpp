#include "editor/playtest/doors.hpp"

#include "editor/tables/occupants.hpp"
#include "render/layout.hpp"

#include <fmt/core.h>

namespace rangelab::editor {
namespace {

std::optional<ObjectIndex> door_object_on(const Snapshot& snapshot, Cell cell) {
    for (const ObjectIndex index : snapshot.objects_at(cell)) {
        if (snapshot.object(index).kind == ObjectKind::door) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Door> door_under(const Editor& editor, const Pointer& pointer) {
    const Snapshot& snapshot = editor.document().snapshot();
    constexpr double reach = 0.2; // Cells from the side, which is 0.5 from the centre.
    const Board& board = snapshot.scenario().board;
    const render::Side side = render::nearest_side(board.grid, pointer.world);
    const render::WorldPoint here = render::cell_centre(board.grid, side.from);
    const render::WorldPoint there = render::cell_centre(board.grid, side.to);
    const double outwards = (pointer.world.x - here.x) * (there.x - here.x) +
                            (pointer.world.y - here.y) * (there.y - here.y);
    if (const std::optional<EdgeIndex> edge = snapshot.edge_between(side.from, side.to);
        outwards > 0.5 - reach && edge && is_door(snapshot.edge_type(*edge))) {
        return *edge;
    }
    const std::optional<ObjectIndex> door = door_object_on(snapshot, pointer.cell);
    if (door && !snapshot.object(*door).open && unit_on(editor, pointer.cell) == nullptr) {
        return *door;
    }
    return std::nullopt;
}

void toggle_door(Editor& editor, Door door) {
    editor.edit("Open or close a door", [&](io::Map& map) {
        if (const auto* edge = std::get_if<EdgeIndex>(&door)) {
            map.scenario.board.edges.at(position_of(*edge)).open ^= true;
            return;
        }
        Object& object =
            map.scenario.occupancy.objects.at(position_of(std::get<ObjectIndex>(door)));
        if (const Unit* in_doorway = unit_on(editor, object.at);
            object.open && in_doorway != nullptr) {
            throw Error{in_doorway->id.text() + " stands in the doorway."};
        }
        object.open = !object.open;
    });
}

void add_door_entries(Editor& editor, Cell cell, std::vector<MenuEntry>& menu) {
    const Snapshot& snapshot = editor.document().snapshot();
    const auto add = [&](Door door, bool open, const std::string& name) {
        menu.push_back({fmt::format("{} the {}", open ? "Close" : "Open", name),
                        [&editor, door, revision = editor.document().revision()] {
                            if (editor.document().revision() == revision) {
                                toggle_door(editor, door);
                            }
                        }});
    };
    if (const std::optional<ObjectIndex> door = door_object_on(snapshot, cell)) {
        add(*door, snapshot.object(*door).open, "door");
    }
    for (const EdgeIndex index : snapshot.edges_at(cell)) {
        const Edge& edge = snapshot.edge(index);
        add(index, edge.open,
            fmt::format("{} towards {}", edge.type.text(),
                        to_string(edge.from == cell ? edge.to : edge.from)));
    }
}

} // namespace rangelab::editor
