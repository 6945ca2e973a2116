#pragma once

#include "render/painter.hpp"

/// The things that stand on the map, for overlays and for the editor's previews and palettes.
/// An opacity below 1 makes a ghost.
namespace rangelab::render {

struct Token {
    Rgba color;        ///< The team's.
    ProfileId profile; ///< Decides the mark: an icon that suits the id, or else its initials.
    float opacity = 1;
    bool selected = false;
};

/// For a cell `size` pixels wide.
void draw_token(DrawList& list, Point centre, float size, const Token& token);
void draw_token(const Painter& painter, Cell cell, const Token& token);

/// For a cell `size` pixels wide. `Object::at` is not read.
void draw_object(DrawList& list, Point centre, float size, const Object& object, float opacity = 1);
void draw_edge(const Painter& painter, const Edge& edge, const EdgeType& type, float opacity = 1);
void draw_link(const Painter& painter, const Link& link, float opacity = 1);

enum class ArrowStyle : std::uint8_t { solid, dotted };

/// A thick rounded arrow through the cells' centres.
void draw_route_arrow(const Painter& painter, std::span<const Cell> cells, Rgba color,
                      ArrowStyle style = ArrowStyle::solid);

/// A glyph of `Font::icons` on a white-rimmed disc, `size` pixels across.
void draw_badge(DrawList& list, Point centre, float size, std::string_view glyph, Rgba color);

/// Short text on a pill of the given colour, centred on the point. `size` is in pixels.
void draw_label(DrawList& list, Point centre, std::string_view text, float size, Rgba pill);
/// The same at the usual size for the zoom.
void draw_label(const Painter& painter, Point centre, std::string_view text, Rgba pill = ink::dark);

} // namespace rangelab::render
