#include "editor/tables/edge_types.hpp"

#include "editor/session/naming.hpp"

#include <rangelab/edits/change.hpp>
#include <rangelab/edits/edges.hpp>
#include <rangelab/edits/entries.hpp>

namespace rangelab::editor {

std::vector<EdgeType> offered_edge_types(const Board& board) {
    std::vector<EdgeType> offered = board.edge_types;
    for (const EdgeType& common : {EdgeType{.id = EdgeTypeId{"wall"}, .blocks_sight = true},
                                   {.id = EdgeTypeId{"door"}, .blocks_sight = true},
                                   {.id = EdgeTypeId{"river"}, .cost = Cost::points(2)},
                                   {.id = EdgeTypeId{"ledge"}}}) {
        if (find_by_id(offered, common.id) == nullptr) {
            offered.push_back(common);
        }
    }
    return offered;
}

EdgeType brush_edge_type(Tab& tab) {
    const std::vector<EdgeType> offered = offered_edge_types(tab.document().scenario().board);
    const EdgeType* named = find_by_id(offered, tab.state<EdgeBrush>().type);
    return named == nullptr ? offered.front() : *named;
}

void choose_edge_type(Tab& tab, const EdgeTypeId& id) {
    auto& brush = tab.state<EdgeBrush>();
    brush.mode = EdgeMode::draw;
    brush.type = id;
    brush.one_way = id.text() == "ledge";
    brush.open = false;
}

void add_edge_type(Editor& editor) {
    NameRequest request{.kind = "edge type",
                        .hint = "fence, hedge, gate",
                        .taken = names_in(editor.scenario().board.edge_types),
                        .number_label = "Cost",
                        .answer = {.number = Cost::points(1)}};
    request.add = [&editor](const NameAnswer& answer) {
        const EdgeType type{.id = EdgeTypeId{answer.name}, .cost = answer.number};
        editor.document().edit("Add " + answer.name, [&](io::Map& map) {
            edits::ensure_edge_type(map.scenario.board, type);
        });
        choose_edge_type(editor.tab(), type.id);
    };
    name_request(editor) = std::move(request);
}

void adjust_edge_type(Editor& editor, const EdgeType& type) {
    editor.adjust("Change " + type.id.text(),
                  [&](io::Map& map) { edits::ensure_edge_type(map.scenario.board, type) = type; });
}

void rename_edge_type(Editor& editor, const EdgeType& type, const EdgeTypeId& to) {
    const bool was_chosen = brush_edge_type(editor.tab()).id == type.id;
    const bool renamed =
        to != type.id && editor.edit("Rename " + type.id.text(), [&](io::Map& map) {
            edits::ensure_edge_type(map.scenario.board, type);
            edits::rename_entry(map, type.id, to);
        });
    if (renamed && was_chosen) {
        editor.tab().state<EdgeBrush>().type = to;
    }
}

void remove_edge_type(Editor& editor, const EdgeTypeId& id) {
    editor.edit("Delete " + id.text(), [&](io::Map& map) { edits::delete_edge_type(map, id); });
}

void set_edge_cost(Editor& editor, const ProfileId& profile, const EdgeType& type,
                   std::optional<Cost> cost) {
    editor.adjust("Change " + type.id.text(), [&](io::Map& map) {
        edits::ensure_edge_type(map.scenario.board, type);
        apply_change(map, edits::SetEdgeCost{profile, type.id, cost});
    });
}

} // namespace rangelab::editor
