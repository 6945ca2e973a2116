#include "editor/planning/map_planner.hpp"

#include "editor/session/icons.hpp"
#include <rangelab/edits/regions.hpp>

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::editor {
namespace {

/// An imported map keeps its source's coordinates, and so does one that does not start at 0,0.
bool counts_from_zero(const io::Map& map) {
    return !map.source && map.scenario.board.bounds().origin == Cell{};
}

PlannedChange plan_resize(const io::Map& map, const ResizeRequest& resize) {
    const CellRect old = map.scenario.board.bounds();
    PlannedChange plan = plan_change(map, [&](io::Map& changed) {
        edits::set_bounds(changed,
                          edits::resized_bounds(old, resize.width, resize.height, resize.anchor),
                          resize.fill);
    });
    if (resize.renumber) {
        edits::set_origin(plan.result, old.origin);
    }
    return plan;
}

base::Task<PlannedChange> plan_request(io::Map map, MapRequest request, CellSet cells) {
    if (const auto* resize = std::get_if<ResizeRequest>(&request)) {
        co_return plan_resize(map, *resize);
    }
    if (const Grid* grid = std::get_if<Grid>(&request)) {
        co_return plan_change(map,
                              [&](io::Map& changed) { edits::set_grid(changed.scenario, *grid); });
    }
    auto generating = edits::with_generated_terrain(map.scenario, std::move(cells),
                                                    std::get<edits::GeneratorRecipe>(request));
    const Scenario generated = co_await generating.as_share(0, 1);
    co_return plan_change(map, [&](io::Map& changed) { changed.scenario = generated; });
}

CellRect bounds_of_ground(const Tiles& tiles) {
    const CellSet ground =
        CellSet{tiles.bounds()}.without(edits::cells_of_terrain(tiles, TerrainIndex::none));
    return ground.empty() ? tiles.bounds() : ground.bounds();
}

} // namespace

MapPlanner::MapPlanner(Editor& editor) : Feature{editor} {
    ActionTable& actions = editor.actions();
    actions.add({.id = "map.resize",
                 .label = "Resize...",
                 .menu = "Map",
                 .order = 200,
                 .icon = icon::expand,
                 .help = "Grow or crop the map about an anchor.",
                 .run = [this, &editor] {
                     const Board& board = editor.scenario().board;
                     request = ResizeRequest{.width = board.bounds().width,
                                             .height = board.bounds().height,
                                             .fill = edits::usual_ground(board),
                                             .renumber = counts_from_zero(editor.map())};
                 }});
    actions.add({.id = "map.crop",
                 .label = "Crop to the selection",
                 .menu = "Map",
                 .order = 210,
                 .icon = icon::crop,
                 .run = [this, &editor] { crop("Crop", editor.tab().selection.bounds()); },
                 .enabled = [&editor] { return !editor.tab().selection.empty(); }});
    actions.add({.id = "map.trim",
                 .label = "Trim the void",
                 .menu = "Map",
                 .order = 220,
                 .help = "Crop away the outer rows and columns that have no tile.",
                 .run = [this, &editor] {
                     crop("Trim", bounds_of_ground(editor.scenario().board.tiles));
                 }});
    actions.add({.id = "map.grid",
                 .label = "Change the grid...",
                 .menu = "Map",
                 .order = 230,
                 .icon = icon::grid,
                 .help = "Switch between four-way, eight-way and the hex layouts.",
                 .run = [this, &editor] { request = editor.scenario().board.grid; }});
    actions.add({.id = "map.generate",
                 .label = "Generate terrain...",
                 .menu = "Map",
                 .order = 240,
                 .icon = icon::tree,
                 .help = "Cover the map, or the selection, with random ground from a seed.",
                 .run = [this, &editor] {
                     edits::GeneratorRecipe recipe = edits::usual_recipe(editor.scenario().board);
                     recipe.symmetry = editor.tab().palette.symmetry;
                     request = std::move(recipe);
                 }});
}

bool MapPlanner::can_apply() const {
    return plan_ && plan_->refusal.empty() && work_.key() == inputs();
}

void MapPlanner::apply() {
    constexpr std::array labels{"Resize", "Change the grid", "Generate terrain"};
    if (!can_apply()) {
        return;
    }
    Tab& tab = editor().tab();
    editor().edit(labels.at(request->index()), [&](io::Map& map) { map = plan_->result; });
    if (const auto* recipe = std::get_if<edits::GeneratorRecipe>(&*request)) {
        tab.palette.symmetry = recipe->symmetry;
    } else {
        tab.selection = {};
        tab.fitted = true;
    }
    request.reset();
}

void MapPlanner::update() {
    if (const std::optional<Inputs> wanted = inputs(); !wanted) {
        work_.reset();
    } else if (work_.key() != wanted) {
        work_.start(*wanted, [map = editor().map(), selection = editor().tab().selection](
                                 const Inputs& asked, const base::Progress& /*progress*/) {
            return plan_request(map, asked.request,
                                selection.empty() ? CellSet{map.scenario.board.bounds()}
                                                  : selection);
        });
    }
    if (const auto plan = work_.result(); std::exchange(plan_, plan) != plan) {
        ++plans_made_;
        editor().request_frame();
    }
}

std::optional<MapPlanner::Inputs> MapPlanner::inputs() const {
    if (!request) {
        return std::nullopt;
    }
    return Inputs{*request, editor().tab().id(), editor().document().revision()};
}

void MapPlanner::crop(const std::string& label, CellRect bounds) const {
    const bool renumber = counts_from_zero(editor().map());
    const MapChange cut = [bounds](io::Map& map) {
        edits::set_bounds(map, bounds, TerrainIndex::none);
    };
    confirm_losses(editor(), label, plan_change(editor().map(), cut).losses,
                   [=, &editor = editor()] {
                       editor.edit(label, [&](io::Map& map) {
                           cut(map);
                           if (renumber) {
                               edits::set_origin(map, {});
                           }
                       });
                       editor.tab().selection = {};
                       editor.tab().fitted = true;
                   });
}

} // namespace rangelab::editor
