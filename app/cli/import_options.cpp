#include "cli/import_options.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>

namespace rangelab::cli {
namespace {

constexpr Option level_option{.name = "--level",
                              .value = "NAME",
                              .help = "The level of a project, or its number (default: the first)"};
constexpr Option mapping_option{
    .name = "--mapping",
    .value = "FILE",
    .help = "How to read another tool's map: a mapping, or a map that was imported with one"};
constexpr Option import_option{
    .name = "--import",
    .value = "KEY=VALUE",
    .help = "Correct one guess, as in layers.Rocks=block or properties.Col=walkable",
    .repeatable = true};

io::ImportMapping mapping_in(const std::filesystem::path& file) {
    const std::string text = os::read_file(file, io::largest_file);
    const io::JsonDocument document{text, os::to_utf8(file)};
    const io::JsonValue root = document.root();
    if (!root.find("format")) {
        return io::read_import_mapping(root);
    }
    io::Map map;
    io::read_source_and_meta(root, map);
    if (!map.source) {
        root.fail("this map has no \"source\", and so no mapping");
    }
    return map.source->mapping;
}

/// "2", or "2..3".
AttackRange parse_attack(std::string_view text) {
    const std::size_t dots = text.find("..");
    const auto least =
        dots == std::string_view::npos ? 1 : base::parse_whole<std::int32_t>(text.substr(0, dots));
    const auto most = base::parse_whole<std::int32_t>(
        dots == std::string_view::npos ? text : text.substr(dots + 2));
    if (!least || !most) {
        throw Error{"expected MAX or MIN..MAX, found " + detail::in_quotes(text)};
    }
    return {*least, *most};
}

/// `key` is the likes of "archer.team".
void correct_unit(std::string_view key, std::string_view value, io::ImportMapping& mapping) {
    const std::size_t dot = key.rfind('.');
    const std::string_view member = dot == std::string_view::npos ? "" : key.substr(dot + 1);
    io::UnitMapping& unit = mapping.units[std::string{key.substr(0, dot)}];
    if (member == "team") {
        unit.team = TeamId{std::string{value}};
    } else if (member == "profile") {
        unit.profile = ProfileId{std::string{value}};
    } else if (member == "move") {
        unit.move = Cost::parse(value);
    } else if (member == "attack") {
        unit.attack = parse_attack(value);
    } else {
        throw Error{"expected units.KIND and then .team, .profile, .move or .attack"};
    }
}

/// Returns whether `key` is one of those that are no table.
bool correct_setting(std::string_view key, std::string_view value, io::ImportMapping& mapping) {
    if (key == "wall_cost") {
        mapping.wall_cost = Cost::parse(value);
    } else if (key == "empty") {
        mapping.empty = detail::parse<io::EmptyCells>(value);
    } else if (key == "crop") {
        const CellRect kept = parse_corners(value);
        mapping.crop = {kept.origin, kept.last()};
    } else if (key == "diagonals") {
        mapping.diagonals = detail::parse<bool>(value);
    } else if (key == "apart") {
        mapping.apart = detail::parse<bool>(value);
    } else if (key == "numbered_teams") {
        mapping.numbered_teams = detail::parse<bool>(value);
    } else {
        return false;
    }
    return true;
}

/// Keys are those of the saved mapping, with a dot between a table and a name in it.
void apply_correction(std::string_view correction, io::ImportMapping& mapping) {
    const std::size_t equals = correction.rfind('=');
    if (equals == std::string_view::npos) {
        throw Error{"expected KEY=VALUE, found " + detail::in_quotes(correction)};
    }
    const std::string_view key = correction.substr(0, equals);
    const std::string_view value = correction.substr(equals + 1);
    const std::string_view table = key.substr(0, key.find('.'));
    const std::string name{key.substr(std::min(table.size() + 1, key.size()))};
    if (correct_setting(key, value, mapping)) {
        return;
    }
    if (table == "units" && !value.empty()) {
        correct_unit(name, value, mapping);
    } else if (const auto level = base::parse_whole<std::int16_t>(value);
               table == "heights" && !name.empty() && level) {
        mapping.heights[name] = *level;
    } else if (table == "layers" && !name.empty()) {
        mapping.layers[name] = detail::parse<io::LayerRole>(value);
    } else if (table == "properties" && !name.empty()) {
        mapping.properties[name] = detail::parse<io::PropertyRole>(value);
    } else if (table == "objects" && !name.empty()) {
        mapping.objects[name] = detail::parse<io::ObjectRole>(value);
    } else if (table == "tiles" && !name.empty() && !value.empty()) {
        mapping.tiles[name] = TerrainId{std::string{value}};
    } else if (table == "costs" && !name.empty()) {
        mapping.costs[TerrainId{name}] = Cost::parse(value);
    } else {
        throw Error{"expected layers.NAME, properties.NAME, objects.NAME, tiles.NAME, costs.NAME, "
                    "units.KIND.KEY, heights.LAYER, wall_cost, empty, crop, diagonals, apart or "
                    "numbered_teams, and a value; found " +
                    detail::in_quotes(correction)};
    }
}

} // namespace

Options import_options() {
    return {level_option, mapping_option, import_option};
}

io::ImportMapping corrected(io::ImportMapping mapping, const Arguments& arguments) {
    if (const std::optional<std::filesystem::path> file = arguments.path(mapping_option)) {
        mapping = mapping_in(*file);
    }
    mapping.level = arguments.text(level_option).value_or(mapping.level);
    for (const std::string& correction : arguments.all(import_option)) {
        try {
            apply_correction(correction, mapping);
        } catch (const Error& error) {
            Arguments::fail(import_option, error.what());
        }
    }
    return mapping;
}

} // namespace rangelab::cli
