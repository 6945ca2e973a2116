#pragma once

#include "render/fonts.hpp"
#include "render/geometry.hpp"
#include "render/rgba.hpp"

#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rangelab::render {

/// Some of a `DrawList`'s points, letters or texels.
struct Slice {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// Filled, convex and clockwise on the screen.
struct Polygon {
    Slice points;
    Rgba color;
    bool smooth = true; ///< If false, not antialiased, so that neighbours meet without a seam.
};

/// Mitred at the joints and cut square at the ends. At most `DrawList::longest_polyline` points.
struct Polyline {
    Slice points;
    Rgba color;
    float width = 1;
    bool closed = false;
};

/// Filled.
struct Circle {
    Point centre;
    float radius = 0;
    Rgba color;
};

enum class Anchor : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 16; ///< The line's height in pixels.
    Rgba color = black;
    Font font = Font::regular;
    Anchor anchor = Anchor::centre;
};

/// One line of UTF-8, to be shown as it is. `at` is halfway up the line, at its anchor.
struct Text {
    Slice letters;
    Point at;
    TextStyle style;
};

/// Texels, row by row, stretched over `place` with nearest sampling.
struct Image {
    Slice texels;
    Quad place;
    std::int32_t width = 0;
    std::int32_t height = 0;
};

/// Texels, row by row, that outlast a frame and never change, so that a canvas uploads them once.
struct Texture {
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::vector<Rgba> texels{};
};

struct TexelBox {
    std::uint16_t left = 0;
    std::uint16_t top = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
};

/// A part of a texture, stretched over `place` with nearest sampling and multiplied by `tint`.
struct Sprite {
    Quad place;
    TexelBox part;
    Rgba tint = white;
    std::uint16_t texture = 0; ///< Among the draw list's.
};

using Shape = std::variant<Polygon, Polyline, Circle, Text, Image, Sprite>;

/// A picture as shapes in pixels, back to front: what the canvas and every export are made from.
/// Shapes may reach past the picture's rim. Invisible ones are dropped. `clear` keeps the memory,
/// so refilling it every frame allocates next to nothing.
class DrawList {
public:
    /// Keeps each shape well within 16-bit vertex indices.
    static constexpr std::size_t longest_polyline = 4096;

    void clear();

    /// Convex, in either direction.
    void polygon(std::span<const Point> points, Rgba color);
    void polygon(std::initializer_list<Point> points, Rgba color) {
        polygon({points.begin(), points.size()}, color);
    }
    /// A clockwise convex polygon that is not antialiased.
    void tile(std::span<const Point> points, Rgba color);
    void rectangle(Box box, Rgba color);
    void rounded_rectangle(Box box, float radius, Rgba color);
    void polyline(std::span<const Point> points, Rgba color, float width);
    void polyline(std::initializer_list<Point> points, Rgba color, float width) {
        polyline({points.begin(), points.size()}, color, width);
    }
    /// A closed polyline.
    void loop(std::span<const Point> points, Rgba color, float width);
    void circle(Point centre, float radius, Rgba color);
    void ring(Point centre, float radius, Rgba color, float width);
    void text(Point at, std::string_view letters, const TextStyle& style);
    /// Returns its texels for the caller to set, valid until the next `image` or `clear`.
    std::span<Rgba> image(Quad place, std::int32_t width, std::int32_t height, Rgba fill);
    /// The list shares in the texture until `clear`.
    void sprite(const std::shared_ptr<const Texture>& texture, TexelBox part, Quad place,
                Rgba tint);
    /// Moves the shape at this position in front of all the others.
    void bring_to_front(std::size_t position);

    std::span<const Shape> shapes() const { return shapes_; }
    std::span<const Point> points(Slice slice) const {
        return std::span{points_}.subspan(slice.first, slice.count);
    }
    std::string_view letters(const Text& text) const {
        return std::string_view{letters_}.substr(text.letters.first, text.letters.count);
    }
    std::span<const Rgba> texels(const Image& image) const {
        return std::span{texels_}.subspan(image.texels.first, image.texels.count);
    }
    const std::shared_ptr<const Texture>& texture(const Sprite& sprite) const {
        return textures_[sprite.texture];
    }
    /// The middle of the text's left end, whatever its anchor.
    Point left_end(const Text& text) const;

private:
    Slice store(std::span<const Point> points);

    std::vector<Shape> shapes_;
    std::vector<Point> points_;
    std::string letters_;
    std::vector<Rgba> texels_; ///< Never shrinks, so that a frame need not clear it.
    std::size_t texels_used_ = 0;
    std::vector<std::shared_ptr<const Texture>> textures_;
};

} // namespace rangelab::render
