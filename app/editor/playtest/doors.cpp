#include "editor/playtest/doors.hpp"

#include "editor/tables/occupants.hpp"
#include "editor/tools/edge_tool.hpp"

#include <fmt/core.h>

#include <cctype>

namespace rangelab::editor {
namespace {

bool is_called_a_door(const EdgeTypeId& type) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::any_of(std::to_array<std::string_view>({"door", "gate"}), [&](auto word) {
        return !std::ranges::search(type.text(), word, {}, lower, lower).empty();
    });
}

const Object* door_object_on(const Scenario& scenario, Cell cell) {
    const auto found = std::ranges::find_if(scenario.occupancy.objects, [&](const Object& object) {
        return object.kind == ObjectKind::door && object.at == cell;
    });
    return found == scenario.occupancy.objects.end() ? nullptr : &*found;
}

} // namespace

std::optional<Door> door_under(const Snapshot& snapshot, const Pointer& pointer) {
    constexpr double reach = 0.2; // Cells from the side, which is 0.5 from the centre.
    const Board& board = snapshot.scenario().board;
    const render::Side side = render::nearest_side(board.grid, pointer.world);
    const render::WorldPoint here = render::cell_centre(board.grid, side.from);
    const render::WorldPoint there = render::cell_centre(board.grid, side.to);
    const double outwards = (pointer.world.x - here.x) * (there.x - here.x) +
                            (pointer.world.y - here.y) * (there.y - here.y);
    if (outwards > 0.5 - reach) {
        if (const Edge* edge = edge_on(board, side);
            edge != nullptr && is_called_a_door(edge->type)) {
            return side;
        }
    }
    const Object* door = door_object_on(snapshot.scenario(), pointer.cell);
    if (door != nullptr && !door->open && unit_on(snapshot, pointer.cell) == nullptr) {
        return pointer.cell;
    }
    return std::nullopt;
}

void toggle_door(Editor& editor, Door door) {
    editor.edit("Open or close a door", [&](io::Map& map) {
        if (const auto* side = std::get_if<render::Side>(&door)) {
            toggle_edge(map.scenario.board, *side);
            return;
        }
        const Unit* in_doorway = unit_on(editor.document().snapshot(), std::get<Cell>(door));
        for (Object& object : map.scenario.occupancy.objects) {
            if (object.kind == ObjectKind::door && object.at == std::get<Cell>(door)) {
                if (object.open && in_doorway != nullptr) {
                    throw Error{in_doorway->id.text() + " stands in the doorway."};
                }
                object.open = !object.open;
            }
        }
    });
}

void add_door_entries(Editor& editor, Cell cell, std::vector<MenuEntry>& menu) {
    const auto add = [&](Door door, bool open, const std::string& name) {
        menu.push_back({fmt::format("{} the {}", open ? "Close" : "Open", name),
                        [&editor, door] { toggle_door(editor, door); }});
    };
    if (const Object* door = door_object_on(editor.scenario(), cell)) {
        add(cell, door->open, "door");
    }
    const Board& board = editor.scenario().board;
    for (const Cell next : neighbours(board.grid, cell)) {
        if (const Edge* edge = edge_on(board, {cell, next})) {
            add(render::Side{cell, next}, edge->open,
                fmt::format("{} towards {}", edge->type.text(), to_string(next)));
        }
    }
}

} // namespace rangelab::editor
