#include "support/text.hpp"
#include "tiled/tiled_node.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <limits>

namespace rangelab::importers {
namespace {

struct XmlFile {
    std::string name;
    std::string text;
    pugi::xml_document document;
    bool is_utf8 = false; ///< Else the parser's offsets are not those of `text`.

    [[noreturn]] void fail(std::ptrdiff_t offset, std::string_view cause) const {
        throw Error{
            fmt::format("{}:{}: {}", name, line_at(text, static_cast<std::size_t>(offset)), cause)};
    }
};

/// Comments and CDATA split an element's text into several nodes.
std::string text_within(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node child : element.children()) {
        text += child.value();
    }
    return text;
}

class XmlNode final : public TiledNode {
public:
    XmlNode(std::shared_ptr<const XmlFile> file, pugi::xml_node element)
        : file_{std::move(file)}, element_{element} {}

    std::string tag() const override { return element_.name(); }

    std::optional<std::string> attribute(const char* name) const override {
        const pugi::xml_attribute found = element_.attribute(name);
        return found.empty() ? std::nullopt : std::optional{codec::as_utf8(found.value())};
    }

    std::vector<Pointer> children(const std::string& tag) const override {
        std::vector<Pointer> nodes;
        for (const pugi::xml_node child : holder_of(tag)) {
            if (child.name() == tag ||
                (tag == "layer" &&
                 is_one_of(child.name(), {"objectgroup", "group", "imagelayer"}))) {
                nodes.push_back(std::make_unique<XmlNode>(file_, child));
            }
        }
        return nodes;
    }

    Properties properties() const override {
        Properties found;
        collect_properties(element_, "", 0, found);
        return found;
    }

    ValuePlaces places() const override {
        ValuePlaces found;
        collect_places(element_, "", found);
        return found;
    }

    std::optional<ValuePlace> room_for(const std::string& name,
                                       const std::string& type) const override {
        const pugi::xml_node first = element_.child("properties").child("property");
        if (first.empty() || !file_->is_utf8 || name.find_first_of("&<\"") != std::string::npos) {
            return std::nullopt;
        }
        const auto start = static_cast<std::size_t>(first.offset_debug()) - 1;
        const std::size_t gap = file_->text.find_last_not_of(" \t\r\n", start - 1) + 1;
        return ValuePlace{.offset = start,
                          .notation = tiled_notation(type),
                          .before = fmt::format(R"(<property name="{}"{} value=")", name,
                                                type.empty() ? "" : " type=\"" + type + '"'),
                          .after = "\"/>" + file_->text.substr(gap, start - gap)};
    }

    TiledImage image() const override {
        const pugi::xml_node image = element_.child("image");
        return {image.attribute("source").value(), image.attribute("width").as_int(),
                image.attribute("trans").value(), image.attribute("height").as_int()};
    }

    bool has_cells() const override { return !element_.child("data").first_child().empty(); }

    TiledCells cells() const override {
        const bool is_chunk = tag() == "chunk";
        const pugi::xml_node data = is_chunk ? element_.parent() : element_.child("data");
        const pugi::xml_node holder = is_chunk ? element_ : data;
        TiledCells cells{data.attribute("encoding").value(), data.attribute("compression").value(),
                         text_within(holder)};
        for (const pugi::xml_node tile : holder.children("tile")) {
            cells.ids.push_back(static_cast<std::uint32_t>(XmlNode{file_, tile}.integer(
                "gid", 0, std::numeric_limits<std::uint32_t>::max(), 0)));
        }
        return cells;
    }

    std::vector<Point> corners(const char* shape) const override {
        std::vector<Point> found;
        const char* points = element_.child(shape).attribute("points").value();
        for (const std::string_view pair : base::split(points, " ")) {
            const std::vector<std::string_view> parts = base::split(pair, ",");
            if (parts.size() != 2 || !to_number(parts[0]) || !to_number(parts[1])) {
                fail(fmt::format("{} is not a polygon's corner", detail::in_quotes(pair)));
            }
            found.push_back({*to_number(parts[0]), *to_number(parts[1])});
        }
        return found;
    }

    std::vector<std::int64_t> wang_id() const override {
        std::vector<std::int64_t> colors;
        base::for_each_part(element_.attribute("wangid").value(), ",", [&](std::string_view part) {
            colors.push_back(to_integer(part).value_or(0));
        });
        return colors;
    }

    std::optional<std::int64_t> first_frame() const override {
        return to_integer(element_.child("animation").child("frame").attribute("tileid").value());
    }

    bool is_shape(const char* shape) const override { return !element_.child(shape).empty(); }

    [[noreturn]] void fail(std::string_view cause) const override {
        file_->fail(element_.offset_debug(), fmt::format("<{}>: {}", codec::as_utf8(tag()), cause));
    }

private:
    pugi::xml_node holder_of(std::string_view tag) const {
        if (tag == "chunk" || tag == "wangset") {
            return element_.child(tag == "chunk" ? "data" : "wangsets");
        }
        return element_;
    }

    void collect_properties(pugi::xml_node owner, const std::string& prefix, int depth,
                            Properties& found) const {
        if (depth > tiled_depth_limit) {
            fail(fmt::format("properties nest more than {} deep", tiled_depth_limit));
        }
        for (const pugi::xml_node property : owner.child("properties").children("property")) {
            const std::string name = prefix + codec::as_utf8(property.attribute("name").value());
            const std::string_view type = property.attribute("type").value();
            const pugi::xml_attribute value = property.attribute("value");
            found[name] = {.is_set = type != "class",
                           .type = codec::as_utf8(property.attribute("propertytype").value())};
            if (type == "class") {
                collect_properties(property, name + '.', depth + 1, found);
            } else if (type == "list") {
                std::vector<std::string>& items = found[name].list.emplace();
                for (const pugi::xml_node item : property.children("item")) {
                    items.push_back(codec::as_utf8(item.attribute("value").value()));
                }
            } else {
                found[name].text =
                    codec::as_utf8(value.empty() ? text_within(property) : value.value());
            }
        }
    }

    /// The parser works in place on a copy of the text, so its pointers lie as far apart as there.
    void collect_places(pugi::xml_node owner, const std::string& prefix, ValuePlaces& found) const {
        for (const pugi::xml_node property : owner.child("properties").children("property")) {
            const std::string name = prefix + codec::as_utf8(property.attribute("name").value());
            const std::string type = property.attribute("type").value();
            const pugi::xml_attribute value = property.attribute("value");
            if (type == "class") {
                collect_places(property, name + '.', found);
            } else if (!value.empty() && file_->is_utf8 &&
                       is_one_of(type, {"", "string", "int", "float", "bool"})) {
                const auto start = static_cast<std::size_t>(property.offset_debug() +
                                                            (value.value() - property.name()));
                found[name] = {.offset = start,
                               .length = file_->text.find(file_->text.at(start - 1), start) - start,
                               .notation = tiled_notation(type),
                               .type = type};
            }
        }
    }

    std::shared_ptr<const XmlFile> file_;
    pugi::xml_node element_;
};

} // namespace

TiledNode::Pointer parse_tiled_xml(std::string text, std::string file_name) {
    const auto file = std::make_shared<XmlFile>();
    file->name = std::move(file_name);
    file->text = std::move(text);
    const pugi::xml_parse_result result =
        file->document.load_buffer(file->text.data(), file->text.size());
    if (!result) {
        file->fail(result.offset,
                   "this is not valid XML: " + base::lower_case(result.description()));
    }
    file->is_utf8 = result.encoding == pugi::encoding_utf8;
    return std::make_unique<XmlNode>(file, file->document.document_element());
}

} // namespace rangelab::importers
