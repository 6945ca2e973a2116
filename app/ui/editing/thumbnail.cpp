#include "ui/editing/thumbnail.hpp"

#include "scene/draw_scene.hpp"
#include "ui/kit/context.hpp"
#include "ui/kit/play.hpp"

namespace rangelab::ui {

void Thumbnail::draw(const Scenario& scenario, std::uint64_t version, scene::Point size,
                     const scene::Who& who) {
    const scene::Point corner = to_point(ImGui::GetCursorScreenPos());
    ImGui::Dummy(to_imgui(size));
    if (!ImGui::IsItemVisible()) {
        return;
    }
    if (version_ != version || look_ != context().look || camera_.viewport != size) {
        version_ = version;
        look_ = context().look;
        camera_.viewport = size;
        camera_.fit(scenario.board.grid, scenario.board.bounds(), px(4), px(40));
        const scene::View view{
            .who = who, .overlays = {scene::Overlay::range}, .grid_lines = false, .legend = false};
        const scene::Readings readings =
            who == scene::Who{} ? scene::Readings{} : scene::read_all(Snapshot{scenario}, view);
        list_.clear();
        // Thinner lines than the canvas has, and detail down to smaller cells.
        scene::draw_scene(list_, {scenario, view, readings}, camera_,
                          {look_.theme, look_.scale * 0.6F});
    }
    play(list_, {corner, corner + size});
}

} // namespace rangelab::ui
