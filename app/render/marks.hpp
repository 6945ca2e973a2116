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
    bool hidden = false; ///< Makes it a ghost with a closed eye.
};

/// For a cell `size` pixels wide.
void draw_token(DrawList& list, Point centre, float size, const Token& token);
void draw_token(const Painter& painter, Cell cell, const Token& token);
/// A large unit's token fills its body, on a base that shows the cells that it covers.
void draw_token(const Painter& painter, const Body& body, const Token& token);
/// How many cells wide a body's token is.
float token_span(const Body& body);
/// The cells that a body covers or would cover, tinted and rimmed.
void draw_footprint(const Painter& painter, const Body& body, Rgba color);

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

/// The sign for whatever ends a move, `size` pixels across.
void draw_halt_sign(DrawList& list, Point centre, float size, float opacity = 1);
/// The sign for a cell that no enemy can strike. No token or badge has its shape.
void draw_safe_sign(DrawList& list, Point centre, float size);

/// The size that `draw_label` takes.
Point measure_label(std::string_view text, float size);
/// Short text on a pill of the given colour, centred on the point. `size` is in pixels.
void draw_label(DrawList& list, Point centre, std::string_view text, float size, Rgba pill);
/// The same at the usual size for the zoom.
void draw_label(const Painter& painter, Point centre, std::string_view text, Rgba pill = ink::dark);

} // namespace rangelab::render
