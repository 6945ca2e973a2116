#include <rangelab/edits/edges.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace rangelab::edits {
namespace {

/// The same for both ways across a side.
using SideKey = std::pair<Cell, Cell>;

SideKey side_key(Cell a, Cell b) {
    return std::minmax(a, b);
}

std::map<SideKey, CellSide> sides_by_key(std::span<const CellSide> sides) {
    std::map<SideKey, CellSide> keyed;
    for (const CellSide side : sides) {
        keyed.emplace(side_key(side.from, side.to), side);
    }
    return keyed;
}

} // namespace

EdgeType& ensure_edge_type(Board& board, const EdgeType& type) {
    EdgeType* listed = find_by_id(board.edge_types, type.id);
    return listed != nullptr ? *listed : board.edge_types.emplace_back(type);
}

void draw_edges(Board& board, std::span<const CellSide> sides, const EdgeType& type,
                EdgeStyle style) {
    if (!sides.empty()) {
        ensure_edge_type(board, type);
    }
    const auto edge_across = [&](CellSide side, Meta meta) {
        const auto [from, to] =
            style.one_way ? SideKey{side.from, side.to} : side_key(side.from, side.to);
        return Edge{from, to, type.id, style.open, style.one_way, std::move(meta)};
    };
    std::map<SideKey, CellSide> undrawn = sides_by_key(sides);
    // An edge that is drawn over keeps its line in the file.
    for (Edge& edge : board.edges) {
        if (const auto side = undrawn.extract(side_key(edge.from, edge.to))) {
            edge = edge_across(side.mapped(), edge.meta);
        }
    }
    for (const auto& [key, side] : undrawn) {
        board.edges.push_back(edge_across(side, {}));
    }
}

void erase_edges(Board& board, std::span<const CellSide> sides) {
    const std::map<SideKey, CellSide> keyed = sides_by_key(sides);
    std::erase_if(board.edges,
                  [&](const Edge& edge) { return keyed.contains(side_key(edge.from, edge.to)); });
}

void toggle_edges(Board& board, std::span<const CellSide> sides) {
    const std::map<SideKey, CellSide> keyed = sides_by_key(sides);
    for (Edge& edge : board.edges) {
        edge.open = edge.open != keyed.contains(side_key(edge.from, edge.to));
    }
}

void add_link(Board& board, const Link& link) {
    std::erase_if(board.links, [&](const Link& old) {
        return (old.from == link.from && old.to == link.to) ||
               (old.from == link.to && old.to == link.from && (old.two_way || link.two_way));
    });
    board.links.push_back(link);
}

void remove_links_at(Board& board, const CellSet& cells) {
    std::erase_if(board.links, [&](const Link& link) {
        return cells.contains(link.from) || cells.contains(link.to);
    });
}

} // namespace rangelab::edits
