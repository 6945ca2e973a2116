#include "json/json_cells.hpp"

#include "support/text.hpp"

#include <rangelab/board/limits.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace rangelab::importers {
namespace {

constexpr auto axis_names = std::to_array<std::pair<const char*, const char*>>(
    {{"x", "z"}, {"x", "y"}, {"X", "Y"}, {"col", "row"}, {"column", "row"}});

std::optional<Cell> cell_of(std::string_view x, std::string_view y) {
    const std::optional<double> column = to_number(x);
    const std::optional<double> row = to_number(y);
    const auto fits = [](const std::optional<double>& number) {
        return number && std::abs(*number) <= limits::coordinate && *number == std::floor(*number);
    };
    if (!fits(column) || !fits(row)) {
        return std::nullopt;
    }
    return Cell{static_cast<std::int32_t>(*column), static_cast<std::int32_t>(*row)};
}

} // namespace

bool is_plain(const io::JsonValue& value) {
    return !value.is(io::JsonKind::array) && !value.is(io::JsonKind::object);
}

std::vector<io::JsonValue> parts_of(const io::JsonValue& value) {
    if (is_plain(value)) {
        return {};
    }
    return value.is(io::JsonKind::array) ? value.elements() : value.members();
}

Properties properties_of(const io::JsonValue& value) {
    Properties properties;
    if (is_plain(value)) {
        if (!value.is(io::JsonKind::null) && !value.scalar().empty()) {
            properties[""].text = value.scalar();
        }
        return properties;
    }
    for (const io::JsonValue& member :
         value.is(io::JsonKind::object) ? value.members() : std::vector<io::JsonValue>{}) {
        if (!is_plain(member)) {
            properties[std::string{member.key()}].list.emplace();
        } else if (!member.is(io::JsonKind::null)) {
            properties[std::string{member.key()}].text = member.scalar();
        }
    }
    return properties;
}

std::optional<JsonCell> placed_record(const io::JsonValue& value) {
    if (value.is(io::JsonKind::array)) {
        const std::vector<io::JsonValue> pair =
            value.size() == 2 ? value.elements() : std::vector<io::JsonValue>{};
        const bool is_pair =
            !pair.empty() && pair[0].is(io::JsonKind::number) && pair[1].is(io::JsonKind::number);
        const auto at = is_pair ? cell_of(pair[0].scalar(), pair[1].scalar()) : std::nullopt;
        return at ? std::optional{JsonCell{*at}} : std::nullopt;
    }
    if (!value.is(io::JsonKind::object)) {
        return std::nullopt;
    }
    Properties properties = properties_of(value);
    // With a z, the game is in 3D, and y is the height.
    for (const auto& [x, y] : axis_names) {
        if (const auto at = properties.contains(x) && properties.contains(y)
                                ? cell_of(properties[x].text, properties[y].text)
                                : std::nullopt) {
            properties.erase(x);
            properties.erase(y);
            auto height = properties.extract("y");
            if (height) {
                properties.emplace("height", std::move(height.mapped()));
            }
            return JsonCell{*at, std::move(properties), !height.empty()};
        }
    }
    for (const char* key : {"position", "pos", "cell", "coords", "location"}) {
        const std::optional<io::JsonValue> place = value.find(key);
        if (std::optional<JsonCell> found = place ? placed_record(*place) : std::nullopt) {
            properties.erase(key);
            found->properties.merge(properties);
            return found;
        }
    }
    return std::nullopt;
}

std::vector<JsonCell> listed_cells(const io::JsonValue& list) {
    std::vector<JsonCell> cells;
    for (const io::JsonValue& part : parts_of(list)) {
        std::optional<JsonCell> cell;
        if (list.is(io::JsonKind::array)) {
            cell = placed_record(part);
        } else if (const auto pair = base::split(part.key(), "(), "); pair.size() == 2) {
            const std::optional<Cell> at = cell_of(pair[0], pair[1]);
            cell = at ? std::optional{JsonCell{*at, properties_of(part)}} : std::nullopt;
        }
        if (!cell) {
            return {};
        }
        cells.push_back(std::move(*cell));
    }
    return cells;
}

bool is_ground_name(std::string_view name) {
    return has_word(name, {"tile", "cell", "terrain", "grid", "map", "ground", "hex", "hexe",
                           "board", "row", "layout", "floor", "height", "heightmap", "elevation",
                           "cost", "data", "level"});
}

bool is_legend(const io::JsonValue& value) {
    return value.is(io::JsonKind::object) &&
           is_one_of(squeezed(value.key()), {"legend", "tilelegend", "terrainlegend", "tiletypes",
                                             "terraintypes", "tiledefs", "terrains"});
}

} // namespace rangelab::importers
