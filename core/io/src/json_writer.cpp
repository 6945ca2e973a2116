#include <rangelab/io/json_writer.hpp>

namespace rangelab::io {
namespace {

/// Builds a list or an object, on one line or with a line for each item.
class Enclosure {
public:
    enum class Layout : std::uint8_t { one_line, line_each };

    Enclosure(char opening, Layout layout) : text_{opening}, layout_{layout} {}

    Enclosure& next_item() {
        const bool is_first = text_.size() == 1;
        if (layout_ == Layout::line_each) {
            text_ += is_first ? "\n  " : ",\n  ";
        } else if (!is_first) {
            text_ += ", ";
        }
        return *this;
    }
    Enclosure& append(std::string_view part) {
        for (std::size_t end = 0; (end = part.find('\n')) != std::string_view::npos;) {
            text_.append(part.substr(0, end)).append("\n  ");
            part.remove_prefix(end + 1);
        }
        text_ += part;
        return *this;
    }
    Json close(char closing) {
        if (layout_ == Layout::line_each && text_.size() > 1) {
            text_ += '\n';
        }
        text_ += closing;
        return {std::move(text_)};
    }

private:
    std::string text_;
    Layout layout_;
};

Json enclose_elements(const std::vector<Json>& elements, Enclosure::Layout layout) {
    Enclosure list{'[', layout};
    for (const Json& element : elements) {
        list.next_item().append(element.text);
    }
    return list.close(']');
}

Json enclose_members(const std::vector<std::pair<Json, Json>>& members, Enclosure::Layout layout) {
    Enclosure object{'{', layout};
    for (const auto& [key, value] : members) {
        object.next_item().append(key.text).append(": ").append(value.text);
    }
    return object.close('}');
}

} // namespace

Json to_json(const char* text) {
    return to_json(std::string_view{text});
}

Json to_json(const JsonValue& value) {
    switch (value.kind()) {
    case JsonKind::null:
        return {};
    case JsonKind::string:
        return to_json(value.string());
    case JsonKind::array: {
        Enclosure list{'[', Enclosure::Layout::one_line};
        for (const JsonValue& element : value.elements()) {
            list.next_item().append(to_json(element).text);
        }
        return list.close(']');
    }
    case JsonKind::object: {
        JsonObject object;
        for (const JsonValue& member : value.members()) {
            object.add(member.key(), member);
        }
        return object.line();
    }
    default:
        return {std::string{value.scalar()}};
    }
}

Json json_list(const std::vector<Json>& elements) {
    return enclose_elements(elements, Enclosure::Layout::one_line);
}

Json json_lines(const std::vector<Json>& elements) {
    return enclose_elements(elements, Enclosure::Layout::line_each);
}

Json JsonObject::line() const {
    return enclose_members(members_, Enclosure::Layout::one_line);
}

Json JsonObject::lines() const {
    return enclose_members(members_, Enclosure::Layout::line_each);
}

} // namespace rangelab::io
