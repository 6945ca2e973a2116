#include "render/export/svg.hpp"

#include "render/sampling.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/codec/png.hpp>
#include <rangelab/codec/unicode.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>
#include <utility>

namespace rangelab::render {
namespace {

std::string svg_number(double value) {
    return fmt::format("{:.8g}", std::round(value * 100) / 100 + 0.0);
}

/// Path data in relative steps, which repeat from cell to cell and so compress well.
class PathData {
public:
    void move(Point to) {
        pen_ = {};
        step('M', {to});
    }
    void step(char command, std::initializer_list<Point> points) {
        text_ += command;
        WorldPoint end;
        for (const Point point : points) {
            end = {std::round(point.x * 10.0) / 10, std::round(point.y * 10.0) / 10};
            text_ += svg_number(end.x - pen_.x) + ',' + svg_number(end.y - pen_.y) + ' ';
        }
        text_.pop_back();
        pen_ = end;
    }
    void trace(std::span<const Point> points, bool closed) {
        move(points.front());
        for (const Point point : points.subspan(1)) {
            step('l', {point});
        }
        text_ += closed ? "z" : "";
    }
    const std::string& text() const { return text_; }

private:
    std::string text_;
    WorldPoint pen_;
};

class SvgWriter {
public:
    SvgWriter(const Drawing& picture, pugi::xml_node root)
        : list_{&picture.list},
          page_{{},
                {static_cast<float>(picture.size.width), static_cast<float>(picture.size.height)}},
          root_{root} {}

    void write() {
        for (const Shape& shape : list_->shapes()) {
            if (!std::holds_alternative<Sprite>(shape)) {
                add_sprites();
            }
            std::visit(*this, shape);
        }
        add_sprites();
    }

    void operator()(const Polygon& polygon) {
        PathData data;
        data.trace(list_->points(polygon.points), true);
        const pugi::xml_node node = add_path(data);
        paint(node, "fill", polygon.color);
        if (!polygon.smooth) {
            set(node, "shape-rendering", "crispEdges");
        }
    }

    void operator()(const Polyline& line) {
        PathData data;
        data.trace(list_->points(line.points), line.closed);
        const pugi::xml_node node = add_path(data);
        set(node, "fill", "none");
        paint(node, "stroke", line.color);
        set(node, "stroke-width", svg_number(line.width));
    }

    void operator()(const Circle& circle) {
        const pugi::xml_node node = root_.append_child("circle");
        set(node, "cx", svg_number(circle.centre.x));
        set(node, "cy", svg_number(circle.centre.y));
        set(node, "r", svg_number(circle.radius));
        paint(node, "fill", circle.color);
    }

    void operator()(const Text& text) {
        const TextStyle& style = text.style;
        if (style.font == Font::icons) {
            add_outlines(text);
            return;
        }
        const FontMetrics metrics = metrics_of(style.font);
        const pugi::xml_node node = root_.append_child("text");
        set(node, "x", svg_number(text.at.x));
        set(node, "y", svg_number(text.at.y + metrics.baseline * style.size));
        set(node, "font-size", svg_number(metrics.em * style.size));
        if (style.font == Font::semibold) {
            set(node, "font-weight", "600");
        }
        if (style.anchor != Anchor::left) {
            set(node, "text-anchor", style.anchor == Anchor::centre ? "middle" : "end");
        }
        paint(node, "fill", style.color);
        set(node, "xml:space", "preserve");
        node.text().set(codec::fit_for_xml(list_->letters(text)).c_str());
    }

    void operator()(const Image& image) {
        add_image(image.place, list_->texels(image), {image.width, image.height});
    }

    void operator()(const Sprite& sprite) {
        if (sprite.place.across != Point{}) {
            sprites_.push_back(sprite);
        }
    }

    static void set(pugi::xml_node node, const char* name, const std::string& value) {
        node.append_attribute(name).set_value(value.c_str());
    }

private:
    static void paint(pugi::xml_node node, const std::string& part, Rgba color) {
        set(node, part.c_str(), detail::spell(color.color()));
        if (color.alpha != 255) {
            set(node, (part + "-opacity").c_str(), svg_number(color.alpha / 255.0));
        }
    }

    pugi::xml_node add_path(const PathData& data) {
        const pugi::xml_node node = root_.append_child("path");
        set(node, "d", data.text());
        return node;
    }

    void add_outlines(const Text& text) {
        PathData data;
        for (const OutlineStep& step : outline_of(list_->letters(text), list_->left_end(text),
                                                  text.style.size, text.style.font)) {
            if (step.kind == OutlineStep::Kind::move) {
                data.move(step.to);
            } else if (step.kind == OutlineStep::Kind::line) {
                data.step('l', {step.to});
            } else {
                data.step('c', {step.first_control, step.second_control, step.to});
            }
        }
        paint(add_path(data), "fill", text.style.color);
    }

    void add_image(const Quad& place, std::span<const Rgba> texels, PixelSize size) {
        const pugi::xml_node node = root_.append_child("image");
        const Point across = place.across * (1 / static_cast<float>(size.width));
        const Point down = place.down * (1 / static_cast<float>(size.height));
        set(node, "width", std::to_string(size.width));
        set(node, "height", std::to_string(size.height));
        set(node, "transform",
            fmt::format("matrix({:g} {:g} {:g} {:g} {:g} {:g})", across.x, across.y, down.x, down.y,
                        place.corner.x, place.corner.y));
        set(node, "image-rendering", "optimizeSpeed");
        set(node, "style", "image-rendering:pixelated");
        set(node, "href",
            "data:image/png;base64," +
                base::to_base64(codec::write_png(std::as_bytes(texels), size.width, size.height)));
    }

    /// Sprites that follow each other become one image, since viewers show seams between many. It
    /// has the texels of the middle one in fineness, which keeps pixel art exact.
    void add_sprites() {
        if (sprites_.empty()) {
            return;
        }
        const auto fineness = [](const Sprite& sprite) {
            return static_cast<float>(sprite.part.width) / length(sprite.place.across);
        };
        std::vector<Sprite> by_fineness = sprites_;
        const auto usual = by_fineness.begin() + std::ssize(by_fineness) / 2;
        std::ranges::nth_element(by_fineness, usual, {}, fineness);
        Box box = usual->place.bounds();
        const Point anchor = box.min;
        for (const Sprite& sprite : sprites_) {
            box = box.united(sprite.place.bounds());
        }
        box = box.intersection(page_);
        constexpr float most_texels = 4096.0F * 4096;
        const Point size{std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)};
        const float scale = std::min(fineness(*usual), std::sqrt(most_texels / (size.x * size.y)));
        const Point before = (anchor - box.min) * scale;
        const Point corner = anchor - Point{std::ceil(before.x), std::ceil(before.y)} * (1 / scale);

        Texture flat{static_cast<std::int32_t>(size.x * scale) + 2,
                     static_cast<std::int32_t>(size.y * scale) + 2};
        flat.texels.resize(CellRect{{}, flat.width, flat.height}.area());
        for (Sprite sprite : std::exchange(sprites_, {})) {
            const Quad place = sprite.place;
            sprite.place = {(place.corner - corner) * scale, place.across * scale,
                            place.down * scale};
            paint_sprite(flat, sprite, *list_->texture(sprite), {{}, flat.width, flat.height});
        }
        add_image({corner,
                   {static_cast<float>(flat.width) / scale, 0},
                   {0, static_cast<float>(flat.height) / scale}},
                  flat.texels, {flat.width, flat.height});
    }

    const DrawList* list_;
    Box page_;
    pugi::xml_node root_;
    std::vector<Sprite> sprites_; ///< Since the last shape of another kind.
};

} // namespace

std::string write_svg(const Drawing& picture) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("svg");
    const auto [width, height] = picture.size;
    SvgWriter::set(root, "xmlns", "http://www.w3.org/2000/svg");
    SvgWriter::set(root, "width", std::to_string(width));
    SvgWriter::set(root, "height", std::to_string(height));
    SvgWriter::set(root, "viewBox", fmt::format("0 0 {} {}", width, height));
    SvgWriter::set(root, "font-family", "Inter, Helvetica, Arial, sans-serif");
    if (!picture.title.empty()) {
        root.append_child("title").text().set(codec::fit_for_xml(picture.title).c_str());
    }
    SvgWriter{picture, root}.write();
    if (const Drawing* inset = picture.inset.get()) {
        const pugi::xml_node corner = root.append_child("svg");
        SvgWriter::set(corner, "x", std::to_string(width - inset->size.width));
        SvgWriter::set(corner, "width", std::to_string(inset->size.width));
        SvgWriter::set(corner, "height", std::to_string(inset->size.height));
        SvgWriter{*inset, corner}.write();
    }
    std::ostringstream text;
    document.save(text, "", pugi::format_indent, pugi::encoding_utf8);
    return std::move(text).str();
}

} // namespace rangelab::render
