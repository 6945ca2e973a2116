#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "render/artwork/artwork.hpp"
#include "render/export/export.hpp"
#include "render/saved_scenes.hpp"

#include <rangelab/importers/open_map.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

namespace rangelab::cli {
namespace {

constexpr Option picture_option{.name = "-o,--output",
                                .value = "FILE",
                                .help = "The file to write: .png, .svg, .gif or .html",
                                .required = true,
                                .written = true};
constexpr Option scene_option{
    .name = "--scene", .value = "NAME", .help = "Start from a scene that is saved in the map"};
constexpr Option overlay_option{
    .name = "--overlay",
    .value = "IDS",
    .help = "Add overlays, with commas or repeated: costs, arrows, field, explain, attack, firing, "
            "zone, danger, danger_outline, influence, best, mobility, heights, expectations, "
            "names, range, route; none "
            "takes away those before it",
    .repeatable = true};
constexpr Option target_option{
    .name = "--to", .value = "X,Y", .help = "Show the route to this cell, or why there is none"};
constexpr Option danger_team_option{
    .name = "--team", .value = "ID", .help = "Show where this team's units can strike"};
constexpr Option baseline_option{
    .name = "--baseline", .value = "MAP", .help = "Show how the range differs from this map's"};
constexpr Option animate_option{
    .name = "--sweep",
    .value = "[TERRAIN=]FROM..TO",
    .help = "For a GIF: vary the move or a terrain's cost, instead of showing the search"};
constexpr Option frame_option{
    .name = "--frame", .value = "X,Y..X,Y", .help = "Show only the cells between two corners"};
constexpr Option cell_size_option{
    .name = "--cell", .value = "PIXELS", .help = "The size of a cell (default: up to 48)"};
constexpr Option dark_option{.name = "--dark", .help = "Use a dark background"};
constexpr Option bare_option{.name = "--bare", .help = "Leave out the title, caption and legend"};
constexpr Option plain_option{
    .name = "--plain",
    .help = "Draw an imported level in plain colours from above, without its artwork"};
constexpr Option no_grid_option{.name = "--no-grid", .help = "Leave out the lines between cells"};

/// Reads the map's source for it. Null, with a warning if there should be some, for the plain view.
std::shared_ptr<const render::Artwork>
load_artwork(const io::Map& map, const std::filesystem::path& opened, const Console& console) {
    const std::filesystem::path file = os::path_from_utf8(map.source->path);
    const io::ImportMapping mapping = importers::mapping_of(*map.source);
    try {
        const std::optional<importers::SourceMap> source =
            importers::read_source(file, os::read_file(file, io::largest_file),
                                   {.level = mapping.level, .with_scenery = true});
        if (!source || (!source->scenery && source->scenery_warnings.empty())) {
            return nullptr;
        }
        for (const std::string& warning : source->scenery_warnings) {
            console.warn(fmt::format("{}: {}", os::to_utf8(opened), warning));
        }
        auto artwork = render::artwork_of(*source, importers::apply_mapping(*source, mapping));
        return artwork && artwork->suits(map.scenario.board.grid) ? artwork : nullptr;
    } catch (const Error& error) {
        console.warn(fmt::format("plain colours stand in for the artwork: {}", error.what()));
        return nullptr;
    }
}

analysis::Sweep parse_animated_sweep(std::string_view typed) {
    const std::size_t equals = typed.rfind('=');
    const auto [from, to] = ends_of(typed.substr(equals + 1));
    analysis::Sweep sweep{.from = Cost::parse(from), .to = Cost::parse(to)};
    if (equals != std::string_view::npos) {
        sweep.terrain = TerrainId{std::string{typed.substr(0, equals)}};
    }
    return sweep;
}

/// The position of the option's value among the names.
std::size_t chosen_name(const Option& option, const Arguments& arguments,
                        const std::vector<std::string_view>& names) {
    if (names.empty()) {
        Arguments::fail(option, "the map has none");
    }
    return *arguments.parsed(
        option, [&](std::string_view typed) { return detail::position_among(names, typed); });
}

void start_from_scene(render::ExportRequest& request, const Arguments& arguments,
                      const Console& console) {
    std::vector<std::string_view> names;
    names.reserve(request.map.scenes.size());
    for (const io::SavedScene& saved : request.map.scenes) {
        names.emplace_back(saved.name);
    }
    const io::SavedScene& saved = request.map.scenes[chosen_name(scene_option, arguments, names)];
    for (const std::string& part : render::missing_from(request.map.scenario, saved)) {
        console.warn(
            fmt::format("scene {}: the map has no {}", detail::in_quotes(saved.name), part));
    }
    request.scene = saved;
    request.view = render::view_of(saved);
    request.frame = saved.frame;
    request.comparison = render::comparison_of(saved, request.map.scenario);
}

void add_chosen_overlays(render::View& view, const Arguments& arguments) {
    for (std::string_view ids : arguments.all(overlay_option)) {
        for (bool more = true; more;) {
            const std::string_view id = ids.substr(0, ids.find(','));
            more = id.size() < ids.size();
            ids.remove_prefix(id.size() + (more ? 1 : 0));
            try {
                if (id == "none") {
                    view.overlays = {};
                } else {
                    view.overlays.set(detail::parse<render::Overlay>(id), true);
                }
            } catch (const Error& error) {
                Arguments::fail(overlay_option, error.what());
            }
        }
    }
}

void adjust_view(render::View& view, const Scenario& scenario, const Arguments& arguments) {
    if (const std::optional<Mover> mover = find_mover(Snapshot{scenario}, arguments)) {
        if (const std::optional<std::string> unit = arguments.text(unit_option)) {
            view.who = UnitId{*unit};
        } else {
            view.who =
                render::Probe{mover->start, ProfileId{arguments.text(profile_option).value_or("")}};
        }
    }
    if (arguments.has(move_option)) {
        view.move = chosen_move(arguments);
    }
    if (arguments.has(turns_option)) {
        view.last_turn = chosen_turns(arguments);
    }
    if (arguments.has(target_option)) {
        view.target = chosen_cell(scenario.board, target_option, arguments);
        view.overlays.set(render::Overlay::route, true);
        view.overlays.set(render::Overlay::explain, true);
    }
    if (arguments.has(danger_team_option)) {
        view.danger_team = chosen_team(scenario.occupancy, danger_team_option, arguments);
    }
    add_chosen_overlays(view, arguments);
    if (arguments.has(danger_team_option) && !view.shows_danger()) {
        view.overlays.set(render::Overlay::danger, true);
    }
    view.legend = !arguments.has(bare_option);
    view.grid_lines = !arguments.has(no_grid_option);
}

/// A still picture with nobody to move would silently lack what was asked for.
void require_mover_if_needed(const render::View& view, const Arguments& arguments) {
    using render::Overlay;
    if (!std::holds_alternative<std::monostate>(view.who)) {
        return;
    }
    constexpr std::string_view advice = "it needs someone to move: add --unit ID or --at X,Y";
    for (const Option& option : {target_option, move_option, turns_option, baseline_option}) {
        if (arguments.has(option)) {
            Arguments::fail(option, advice);
        }
    }
    if (!arguments.has(overlay_option)) {
        return;
    }
    if (view.overlays.contains_any({Overlay::costs, Overlay::arrows, Overlay::field,
                                    Overlay::attack, Overlay::firing, Overlay::zone,
                                    Overlay::best})) {
        Arguments::fail(overlay_option, advice);
    }
    if (view.shows_danger() && view.danger_team.empty()) {
        Arguments::fail(overlay_option, "danger needs --team ID, --unit ID or --at X,Y");
    }
}

ExitStatus run_render(const Arguments& arguments, const Console& console) {
    const render::ExportFormat format =
        *arguments.parsed(picture_option, [](std::string_view name) {
            return render::export_format_of(os::path_from_utf8(name));
        });
    render::ExportRequest request{
        .map = load_plain_map(*arguments.path(map_argument), arguments, console),
        .cell = arguments.integer(cell_size_option, 1, render::ExportRequest::largest_cell),
        .theme = arguments.has(dark_option) ? render::Theme::dark : render::Theme::light,
        .sweep = arguments.parsed(animate_option, parse_animated_sweep)};
    if (arguments.has(variant_option)) {
        request.without_variant = request.map.scenario;
        request.map.scenario = chosen_scenario(request.map, arguments);
    }
    if (request.sweep && format != render::ExportFormat::gif) {
        Arguments::fail(animate_option, "it is for a .gif file");
    }
    if (arguments.has(scene_option)) {
        start_from_scene(request, arguments, console);
    }
    adjust_view(request.view, request.map.scenario, arguments);
    if (format == render::ExportFormat::png || format == render::ExportFormat::svg) {
        require_mover_if_needed(request.view, arguments);
    }
    if (arguments.has(frame_option)) {
        request.frame = arguments.parsed(frame_option, parse_corners);
        if (request.frame->intersection(request.map.scenario.board.bounds()).empty()) {
            Arguments::fail(frame_option, "none of those cells is on the board");
        }
    }
    if (const std::optional<std::filesystem::path> file = arguments.path(baseline_option)) {
        // Only the map under study takes --variant and the like, so a map can be its own baseline.
        request.baseline = load_map(*file, {}, console).scenario;
        if (request.comparison) {
            console.warn("--baseline takes the place of what the scene compares with");
        }
    }
    if (request.map.source && !arguments.has(plain_option)) {
        request.artwork = load_artwork(request.map, *arguments.path(map_argument), console);
    }
    importers::refuse_input(request.map, *arguments.path(picture_option));
    os::write_file_atomically(*arguments.path(picture_option),
                              render::export_file(request, format).run());
    return ExitStatus::done;
}

} // namespace

Command render_command() {
    return {.name = "render",
            .summary = "Draw a map as a picture, an animation or a web page",
            .example = "map.json --unit knight --to 7,4 --overlay danger -o range.png",
            .options =
                joined({{map_argument},
                        who_options(),
                        {picture_option, scene_option, overlay_option, target_option, turns_option,
                         danger_team_option, baseline_option, animate_option, frame_option,
                         cell_size_option, dark_option, bare_option, plain_option, no_grid_option},
                        map_options()}),
            .run = run_render};
}

} // namespace rangelab::cli
