#include "editor/presenting/scene_viewer.hpp"

#include "render/saved_scenes.hpp"

namespace rangelab::editor {
namespace {

struct OpenScene : Tab::State {
    std::string name; ///< Empty for none.
    /// The camera as the scene last set it. It follows the canvas's size until the user moves it.
    std::optional<render::Camera> framed;
};

} // namespace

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
    for (const std::string& part : render::missing_from(editor().scenario(), saved)) {
        editor().warn("This scene shows without " + part + ", which the map no longer has.");
    }
}

void SceneViewer::adopt(std::size_t position) {
    OpenScene& open = editor().tab().state<OpenScene>();
    open.name = editor().map().scenes.at(position).name;
    open.framed.reset();
    editor().request_frame();
}

void SceneViewer::close() {
    editor().tab().state<OpenScene>().name.clear();
    editor().request_frame();
}

std::optional<std::size_t> SceneViewer::position() const {
    const std::vector<io::SavedScene>& scenes = editor().map().scenes;
    const auto found =
        std::ranges::find(scenes, editor().tab().state<OpenScene>().name, &io::SavedScene::name);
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
    if (render::has_overrides(*open)) {
        stage.origin.scene_overrides = true;
        stage.snapshot = overridden_.of(stage.snapshot, *open, [&](Scenario& scenario) {
            scenario = render::scenario_of(*open, scenario);
        });
    }
}

void SceneViewer::annotate(Picture& picture) {
    if (const io::SavedScene* open = scene(); open && !open->notes.empty()) {
        picture.readings.notes = std::make_shared<std::vector<io::Note>>(open->notes);
    }
}

} // namespace rangelab::editor
