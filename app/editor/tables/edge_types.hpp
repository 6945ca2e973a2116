#pragma once

#include "editor/session/editor.hpp"

/// The edge brush's settings, and what its panel does to the map's edge types. Each change is an
/// undoable step, or part of one while a widget is held.
namespace rangelab::editor {

enum class EdgeMode : std::uint8_t { draw, erase, open_or_close };

struct EdgeBrush : Tab::State {
    EdgeMode mode = EdgeMode::draw;
    EdgeTypeId type{}; ///< See `brush_edge_type`.
    bool one_way = false;
    bool open = false;
};

/// The map's edge types, then the common ones that it lacks. Drawing or changing one of those adds
/// it.
std::vector<EdgeType> offered_edge_types(const Board& board);
/// The offered type that the brush names, or else the first.
EdgeType brush_edge_type(Tab& tab);
/// Sets the brush to draw it: one way for a ledge, and both ways for anything else.
void choose_edge_type(Tab& tab, const EdgeTypeId& id);

/// Asks for a name, adds the type and chooses it.
void add_edge_type(Editor& editor);
/// Replaces the type that has the same id.
void adjust_edge_type(Editor& editor, const EdgeType& type);
void rename_edge_type(Editor& editor, const EdgeType& type, const EdgeTypeId& to);
void remove_edge_type(Editor& editor, const EdgeTypeId& id);
/// With no cost, the profile goes back to what it inherits.
void set_edge_cost(Editor& editor, const ProfileId& profile, const EdgeType& type,
                   std::optional<Cost> cost);

} // namespace rangelab::editor
