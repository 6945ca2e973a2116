#include "scene/overlays/layers.hpp"

#include "scene/marks.hpp"
#include <unordered_map>

namespace rangelab::scene {
namespace {

void draw_edges(const Stage& stage) {
    const Board& board = stage.scenario.board;
    // Guessing a colour from an id is too slow to repeat for each edge.
    std::unordered_map<EdgeTypeId, EdgeType> types;
    for (EdgeType type : board.edge_types) {
        type.color = edge_color(type).color();
        types.emplace(type.id, type);
    }
    for (const Edge& edge : board.edges) {
        if (!stage.painter.shows(edge.from)) {
            continue;
        }
        const auto type = types.find(edge.type);
        if (type == types.end()) {
            continue;
        }
        if (stage.painter.cells_reach(5)) {
            draw_edge(stage.painter, edge, type->second);
        } else if (!edge.open) {
            stage.shader.shade(edge.from, edge_color(type->second).faded(0.5F));
        }
    }
}

} // namespace

void draw_fixtures(Stage& stage) {
    const Painter& painter = stage.painter;
    draw_edges(stage);
    for (const Object& object : stage.scenario.occupancy.objects) {
        if (!painter.cells_reach(5)) {
            stage.shader.shade(object.at, object.is_blocker() ? ink::dark : ink::zone);
        } else if (painter.shows(object.at)) {
            draw_object(stage.list, painter.centre(object.at), painter.cell_size(), object);
        }
    }
    for (const Link& link : stage.scenario.board.links) {
        draw_link(painter, link);
    }
}

} // namespace rangelab::scene
