#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include <unordered_map>

namespace rangelab::render {
namespace {

void draw_edges(const Easel& easel) {
    const Board& board = easel.scenario.board;
    // Guessing a colour or a door from an id is too slow to repeat for each edge.
    std::unordered_map<EdgeTypeId, EdgeType> types;
    for (EdgeType type : board.edge_types) {
        type.color = edge_color(type).color();
        type.openable = is_door(type);
        types.emplace(type.id, type);
    }
    for (const Edge& edge : board.edges) {
        if (!easel.painter.shows(edge.from)) {
            continue;
        }
        const auto type = types.find(edge.type);
        if (type == types.end()) {
            continue;
        }
        if (easel.painter.cells_reach(5)) {
            draw_edge(easel.painter, edge, type->second);
        } else if (!edge.open) {
            easel.tinter.shade(edge.from, edge_color(type->second).faded(0.5F));
        }
    }
}

} // namespace

void draw_fixtures(Easel& easel) {
    const Painter& painter = easel.painter;
    draw_edges(easel);
    // Artwork shows what stands there, and the mark only that it counts.
    const float size = painter.cell_size() * (easel.artwork ? 0.55F : 1);
    for (const Object& object : easel.scenario.occupancy.objects) {
        if (!painter.cells_reach(5)) {
            easel.tinter.shade(object.at, object.is_blocker() ? ink::dark : ink::zone);
        } else if (painter.shows(object.at)) {
            draw_object(easel.list, painter.centre(object.at), size, object);
        }
    }
    for (const Link& link : easel.scenario.board.links) {
        draw_link(painter, link);
    }
}

} // namespace rangelab::render
