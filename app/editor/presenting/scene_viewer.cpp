#include "editor/presenting/scene_viewer.hpp"

#include "render/rivals.hpp"
#include "render/saved_scenes.hpp"

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

struct OpenScene : Tab::State {
    SceneViewer::Showing showing;
    /// The camera as the scene last set it. It follows the canvas's size until the user moves it.
    std::optional<render::Camera> framed;
};

} // namespace

SceneViewer::Showing& SceneViewer::showing() const {
    return editor().tab().state<OpenScene>().showing;
}

void SceneViewer::open(std::size_t position) {
    adopt(position);
    show_view(*scene());
    editor().tab().fitted = false;
    editor().tab().state<OpenScene>().framed = editor().tab().camera;
}

void SceneViewer::show_view(const io::SavedScene& saved) {
    Tab& tab = editor().tab();
    render::View view = render::view_of(saved);
    view.weights = tab.view.weights;
    view.grid_lines = tab.view.grid_lines;
    view.legend = tab.view.legend;
    const bool on_board = view.target && editor().scenario().board.bounds().contains(*view.target);
    tab.pinned = on_board ? view.target : std::nullopt;
    view.target.reset();
    tab.view = std::move(view);
    resting_ = Resting{};
    show_positions(saved.positions);
    show_comparison(render::comparison_of(saved, editor().scenario()));
    for (const std::string& part : render::missing_from(editor().scenario(), saved)) {
        editor().warn("This scene shows without " + part + ", which the map no longer has.");
    }
}

void SceneViewer::show_positions(const io::UnitPositions& positions) {
    std::vector<Displaced>& displaced = showing().displaced;
    displaced.clear();
    for (const Unit& unit : editor().scenario().occupancy.units) {
        if (const auto kept = positions.find(unit.id);
            kept != positions.end() && kept->second != unit.at) {
            displaced.push_back({unit.id, kept->second, unit.at});
        }
    }
}

void SceneViewer::show_comparison(const std::optional<io::SavedComparison>& saved) {
    withdraw_comparison();
    CompareSettings wanted;
    if (saved) {
        wanted.side_by_side = saved->side_by_side;
        const auto take = [&]<class Kind>(const Kind& rival) {
            if constexpr (std::is_same_v<Kind, io::SavedBaseline>) {
                const Snapshot earlier{render::rival_scenario(rival, shown_scenario(), {})};
                wanted.rival = Baseline{{earlier}};
            } else {
                wanted.rival = rival;
            }
        };
        std::visit(take, saved->rival);
    }
    showing().earlier_comparison = std::exchange(comparer_.settings(), wanted);
    showing().comparison = wanted;
}

void SceneViewer::withdraw_comparison() {
    // One that the user has chosen since is the user's own.
    if (std::exchange(showing().comparison, std::nullopt) == comparer_.settings()) {
        comparer_.settings() = showing().earlier_comparison;
    }
}

std::optional<io::SavedComparison> SceneViewer::comparison_to_keep() const {
    std::optional<io::SavedComparison> comparison = comparer_.saved();
    if (const Scenario* earlier = comparer_.baseline(); earlier != nullptr && comparison) {
        render::KeptBaseline kept = render::baseline_between(*earlier, shown_scenario());
        comparison->rival = std::move(kept.baseline);
        if (!kept.left_out.empty()) {
            editor().warn(fmt::format("The baseline is kept, but not how it differs in: {}.",
                                      fmt::join(kept.left_out, "; ")));
        }
    }
    return comparison;
}

io::UnitPositions SceneViewer::displaced() const {
    io::UnitPositions positions;
    if (scene() == nullptr) {
        return positions;
    }
    const Snapshot& snapshot = editor().document().snapshot();
    for (const auto& [unit, in_scene, in_map] : showing().displaced) {
        if (const auto index = snapshot.find_unit(unit);
            index && snapshot.unit(*index).at == in_map) {
            positions.emplace(unit, in_scene);
        }
    }
    return positions;
}

io::SavedScene SceneViewer::overrides() const {
    const io::SavedScene* const open = scene();
    if (open == nullptr) {
        return {};
    }
    return {.rules = open->rules, .costs = open->costs, .positions = displaced()};
}

Scenario SceneViewer::shown_scenario() const {
    return render::scenario_of(overrides(), editor().tab().snapshot().scenario());
}

void SceneViewer::adopt(std::size_t position) {
    OpenScene& open = editor().tab().state<OpenScene>();
    open.showing.name = editor().map().scenes.at(position).name;
    open.framed.reset();
    editor().request_frame();
}

void SceneViewer::close() {
    withdraw_comparison();
    showing() = {};
    editor().request_frame();
}

std::optional<std::size_t> SceneViewer::position() const {
    const std::vector<io::SavedScene>& scenes = editor().map().scenes;
    const auto found = std::ranges::find(scenes, showing().name, &io::SavedScene::name);
    return found == scenes.end() ? std::nullopt
                                 : std::optional{static_cast<std::size_t>(found - scenes.begin())};
}

const io::SavedScene* SceneViewer::scene() const {
    const std::optional<std::size_t> found = position();
    return found ? &editor().map().scenes[*found] : nullptr;
}

void SceneViewer::keep_framed(const io::SavedScene& scene) {
    Tab& tab = editor().tab();
    std::optional<render::Camera>& framed = tab.state<OpenScene>().framed;
    render::Camera& camera = tab.camera;
    if (!framed || tab.fitted || framed->centre != camera.centre || framed->zoom != camera.zoom) {
        framed.reset();
        return;
    }
    const Board& board = editor().scenario().board;
    constexpr float margin_share = 0.01F;
    camera.fit(board.grid, render::framed_cells(scene.frame, board),
               camera.viewport.y * margin_share);
    framed = camera;
}

bool SceneViewer::pointer_rests() {
    const std::optional<Pointer>& pointer = editor().pointer();
    const render::Point viewport = editor().tab().camera.viewport;
    if (!resting_ || !pointer) {
        resting_.reset();
        return false;
    }
    // When the canvas changes size, the pointer's place on it changes by itself.
    if (std::exchange(resting_->viewport, viewport) != viewport) {
        resting_->pixel = pointer->pixel;
    }
    constexpr float tremor = 4;
    if (length(pointer->pixel - resting_->pixel) > tremor) {
        resting_.reset();
    }
    return resting_.has_value();
}

void SceneViewer::stage_scene(Stage& stage) {
    const io::SavedScene* const open = scene();
    if (open == nullptr) {
        return;
    }
    keep_framed(*open);
    if (pointer_rests()) {
        stage.view.target = editor().tab().pinned;
    }
    const io::SavedScene laid = overrides();
    if (render::has_overrides(laid) || !laid.positions.empty()) {
        stage.origin.scene_overrides = true;
        stage.snapshot = overridden_.of(stage.snapshot, laid, [&](Scenario& scenario) {
            scenario = render::scenario_of(laid, scenario);
        });
    }
}

void SceneViewer::annotate(Picture& picture) {
    if (const io::SavedScene* open = scene(); open && !open->notes.empty()) {
        picture.readings.notes = std::make_shared<std::vector<io::Note>>(open->notes);
    }
}

} // namespace rangelab::editor
