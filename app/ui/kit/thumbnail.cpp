#include "ui/kit/thumbnail.hpp"

#include "render/artwork/artwork.hpp"
#include "render/overlays/draw_scene.hpp"
#include "ui/kit/context.hpp"
#include "ui/kit/submit.hpp"

namespace rangelab::ui {

void Thumbnail::draw(const Scenario& scenario, std::uint64_t version, render::Point size,
                     const render::Who& who, const render::Artwork* artwork) {
    const render::Point corner = to_point(ImGui::GetCursorScreenPos());
    ImGui::Dummy(to_imgui(size));
    if (!ImGui::IsItemVisible()) {
        return;
    }
    if (version_ != version || look_ != context().look || camera_.viewport != size) {
        version_ = version;
        look_ = context().look;
        camera_.viewport = size;
        camera_.projection = render::projection_of(artwork);
        camera_.fit(scenario.board.grid, scenario.board.bounds(), px(4), px(40));
        const render::View view{
            .who = who, .overlays = {render::Overlay::range}, .grid_lines = false};
        const render::Readings readings =
            who == render::Who{} ? render::Readings{} : render::read_all(Snapshot{scenario}, view);
        list_.clear();
        // Thinner lines than the canvas has, and detail down to smaller cells.
        render::draw_map(list_, {scenario, view, readings, artwork}, camera_,
                         {look_.theme, look_.scale * 0.6F});
    }
    submit(list_, {corner, corner + size});
}

} // namespace rangelab::ui
