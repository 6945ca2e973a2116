#include "support/text.hpp"
#include "tiled/tiled_node.hpp"

#include <rangelab/io/json_codec.hpp>

#include <fmt/core.h>

#include <functional>
#include <limits>

namespace rangelab::importers {
namespace {

using io::JsonKind;
using io::JsonValue;

struct TiledJsonFile {
    TiledJsonFile(std::string contents, const std::string& name)
        : text{std::move(contents)}, document{text, name} {}

    /// None for a string with escapes, which the document keeps apart.
    std::optional<std::size_t> offset_of(std::string_view part) const {
        const std::less<> before;
        return before(part.data(), text.data()) || !before(part.data(), text.data() + text.size())
                   ? std::nullopt
                   : std::optional{static_cast<std::size_t>(part.data() - text.data())};
    }

    std::string text;
    io::JsonDocument document;
};

void add_tiled_property(const std::string& name, const JsonValue& value, Properties& found) {
    if (value.is(JsonKind::object)) {
        for (const JsonValue& member : value.members()) {
            add_tiled_property(name + '.' + std::string{member.key()}, member, found);
        }
    } else if (value.is(JsonKind::array)) {
        std::vector<std::string>& items = found[name].list.emplace();
        for (const JsonValue& element : value.elements()) {
            const JsonValue item = element.is(JsonKind::object) ? element.at("value") : element;
            if (!item.is(JsonKind::object) && !item.is(JsonKind::array)) {
                items.emplace_back(item.scalar());
            }
        }
    } else if (!value.is(JsonKind::null)) {
        found[name].text = value.scalar();
    }
}

class TiledJsonNode final : public TiledNode {
public:
    TiledJsonNode(std::shared_ptr<const TiledJsonFile> file, const JsonValue& object)
        : file_{std::move(file)}, object_{object} {}

    std::string tag() const override {
        const std::string type = text("type");
        if (type.empty()) { // Early files do not say.
            return object_.find("layers") ? "map" : "tileset";
        }
        return type == "tilelayer" ? "layer" : type;
    }

    std::optional<std::string> attribute(const char* name) const override {
        if (const std::optional<JsonValue> value = member(name)) {
            return std::string{value->scalar()};
        }
        const bool keyed_by_id = std::string_view{name} == "id" && !object_.key().empty();
        return keyed_by_id ? std::optional{std::string{object_.key()}} : std::nullopt;
    }

    std::vector<Pointer> children(const std::string& tag) const override {
        std::vector<Pointer> nodes;
        const auto add = [&](const JsonValue& object) -> TiledJsonNode& {
            auto node = std::make_unique<TiledJsonNode>(file_, object);
            TiledJsonNode& added = *node;
            nodes.push_back(std::move(node));
            return added;
        };
        if (const std::optional<JsonValue> single = member(tag)) {
            add(*single);
        }
        if (const std::optional<JsonValue> list =
                member(tag == "wangcolor" ? "colors" : tag + 's')) {
            for (const JsonValue& each :
                 list->is(JsonKind::object) ? list->members() : list->elements()) {
                add(each).parent_ = object_;
            }
        }
        if (const auto early = tag == "tile" ? member("tileproperties") : std::nullopt) {
            for (const JsonValue& each : early->members()) {
                add(each).is_bare_properties_ = true;
            }
        }
        return nodes;
    }

    Properties properties() const override {
        Properties found;
        const std::optional<JsonValue> table =
            is_bare_properties_ ? object_
                                : member(object_.find("members") ? "members" : "properties");
        if (table && table->is(JsonKind::object)) {
            for (const JsonValue& each : table->members()) {
                add_tiled_property(std::string{each.key()}, each, found);
            }
        } else if (table) {
            for (const JsonValue& record : table->elements()) {
                const std::string name{record.at("name").scalar()};
                const JsonValue value = record.at("value");
                // The project file spells the key with a capital.
                for (const char* key : {"propertytype", "propertyType"}) {
                    if (const std::optional<JsonValue> type = record.find(key)) {
                        found[name] = {.is_set = !value.is(JsonKind::object),
                                       .type = std::string{type->scalar()}};
                    }
                }
                add_tiled_property(name, value, found);
            }
        }
        return found;
    }

    ValuePlaces places() const override {
        ValuePlaces found;
        const std::optional<JsonValue> table = is_bare_properties_ ? object_ : member("properties");
        if (table && table->is(JsonKind::object)) {
            for (const JsonValue& each : table->members()) {
                collect_places(std::string{each.key()}, "", each, found);
            }
        } else if (table) {
            for (const JsonValue& record : table->elements()) {
                collect_places(std::string{record.at("name").scalar()},
                               TiledJsonNode{file_, record}.text("type"), record.at("value"),
                               found);
            }
        }
        return found;
    }

    std::optional<ValuePlace> room_for(const std::string& name,
                                       const std::string& type) const override {
        const std::optional<JsonValue> table = member("properties");
        if (!table || !table->is(JsonKind::array) || table->size() == 0 ||
            !is_one_of(type, {"string", "int", "float", "bool"})) {
            return std::nullopt;
        }
        const auto key = file_->offset_of(table->elements().front().members().front().key());
        if (!key) {
            return std::nullopt;
        }
        const std::size_t start = file_->text.rfind('{', *key);
        const std::size_t gap = file_->text.rfind('[', start) + 1;
        const std::string quote = type == "string" ? "\"" : "";
        return ValuePlace{.offset = start,
                          .notation = tiled_notation(type),
                          .before = fmt::format(R"({{"name":{}, "type":"{}", "value":{})",
                                                io::to_json(name).text, type, quote),
                          .after = quote + "}," + file_->text.substr(gap, start - gap)};
    }

    TiledImage image() const override {
        return {text("image"), to_integer(text("imagewidth")).value_or(0), text("transparentcolor"),
                to_integer(text("imageheight")).value_or(0)};
    }

    bool has_cells() const override { return member("data").has_value(); }

    TiledCells cells() const override {
        const JsonValue data = object_.at("data");
        TiledCells cells;
        if (data.is(JsonKind::string)) {
            const bool is_chunk = parent_ && !object_.find("type");
            cells.encoding = "base64";
            cells.compression =
                TiledJsonNode{file_, is_chunk ? *parent_ : object_}.text("compression");
            cells.text = data.string();
        } else {
            for (const std::int64_t id :
                 data.integers(0, std::numeric_limits<std::uint32_t>::max())) {
                cells.ids.push_back(static_cast<std::uint32_t>(id));
            }
        }
        return cells;
    }

    std::vector<Point> corners(const char* shape) const override {
        std::vector<Point> found;
        if (const std::optional<JsonValue> list = member(shape)) {
            for (const JsonValue& corner : list->elements()) {
                found.push_back({corner.at("x").number(), corner.at("y").number()});
            }
        }
        return found;
    }

    std::vector<std::int64_t> wang_id() const override {
        const std::optional<JsonValue> list = member("wangid");
        return list ? list->integers(0, 255) : std::vector<std::int64_t>{};
    }

    std::optional<std::int64_t> first_frame() const override {
        const std::optional<JsonValue> list = member("animation");
        const std::vector<JsonValue> frames = list ? list->elements() : std::vector<JsonValue>{};
        return frames.empty() ? std::nullopt : to_integer(frames[0].at("tileid").scalar());
    }

    bool is_shape(const char* shape) const override {
        const std::optional<JsonValue> mark = member(shape);
        return mark && (!mark->is(JsonKind::boolean) || mark->boolean());
    }

    [[noreturn]] void fail(std::string_view cause) const override { object_.fail(cause); }

private:
    std::optional<JsonValue> member(std::string_view key) const {
        const std::optional<JsonValue> value = object_.find(key);
        return is_bare_properties_ || !value || value->is(JsonKind::null) ? std::nullopt : value;
    }

    void collect_places(const std::string& name, const std::string& type, const JsonValue& value,
                        ValuePlaces& found) const {
        if (value.is(JsonKind::object)) {
            for (const JsonValue& each : value.members()) {
                collect_places(name + '.' + std::string{each.key()}, "", each, found);
            }
        } else if (!value.is(JsonKind::array) && !value.is(JsonKind::null)) {
            if (const std::optional<std::size_t> offset = file_->offset_of(value.scalar())) {
                found[name] = {.offset = *offset,
                               .length = value.scalar().size(),
                               .notation = tiled_notation(type),
                               .type = type};
            }
        }
    }

    std::shared_ptr<const TiledJsonFile> file_;
    JsonValue object_;
    std::optional<JsonValue> parent_;
    bool is_bare_properties_ = false; ///< An entry of an early tileset's "tileproperties".
};

} // namespace

TiledTypes parse_tiled_types(std::string text, const std::string& file_name) {
    const auto file = std::make_shared<const TiledJsonFile>(std::move(text), file_name);
    TiledTypes types;
    const std::optional<JsonValue> list = file->document.root().find("propertyTypes");
    for (const JsonValue& entry : list ? list->elements() : std::vector<JsonValue>{}) {
        const TiledJsonNode node{file, entry};
        TiledType& type = types[node.text("name")];
        type.members = node.properties();
        type.is_flags = node.flag("valuesAsFlags", false);
        type.is_numbered = node.text("storageType") == "int";
        if (const std::optional<JsonValue> values = entry.find("values")) {
            for (const JsonValue& value : values->elements()) {
                type.values.emplace_back(value.scalar());
            }
        }
    }
    return types;
}

TiledNode::Pointer parse_tiled_json(std::string text, const std::string& file_name) {
    const auto file = std::make_shared<const TiledJsonFile>(std::move(text), file_name);
    return std::make_unique<TiledJsonNode>(file, file->document.root());
}

} // namespace rangelab::importers
