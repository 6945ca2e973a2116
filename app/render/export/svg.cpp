#include "render/export/svg.hpp"

#include "render/export/raster.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/codec/unicode.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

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
    SvgWriter(const DrawList& list, pugi::xml_node root) : list_{&list}, root_{root} {}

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
        Bitmap bitmap{{image.width, image.height}, {}};
        for (const Rgba texel : list_->texels(image)) {
            bitmap.pixels.push_back(over(texel, white).color());
        }
        const pugi::xml_node node = root_.append_child("image");
        set(node, "x", svg_number(image.box.min.x));
        set(node, "y", svg_number(image.box.min.y));
        set(node, "width", svg_number(image.box.size().x));
        set(node, "height", svg_number(image.box.size().y));
        set(node, "preserveAspectRatio", "none");
        set(node, "image-rendering", "optimizeSpeed");
        set(node, "style", "image-rendering:pixelated");
        set(node, "href", "data:image/png;base64," + base::to_base64(write_png(bitmap)));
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

    const DrawList* list_;
    pugi::xml_node root_;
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
    SvgWriter writer{picture.list, root};
    for (const Shape& shape : picture.list.shapes()) {
        std::visit(writer, shape);
    }
    std::ostringstream text;
    document.save(text, "", pugi::format_indent, pugi::encoding_utf8);
    return std::move(text).str();
}

} // namespace rangelab::render
