#pragma once

#include "render/camera.hpp"
#include "render/draw_list.hpp"
#include "render/palette.hpp"
#include "render/view.hpp"

#include <rangelab/board/scenario.hpp>

namespace rangelab::render {
class Artwork;
}

namespace rangelab::ui {

/// A small picture of a whole map, which is drawn anew only when something about it changes.
class Thumbnail {
public:
    /// An item of `size` pixels. `version` must change whenever any of the rest does.
    void draw(const Scenario& scenario, std::uint64_t version, render::Point size,
              const render::Who& who = {}, const render::Artwork* artwork = nullptr);

    /// Maps between the picture's pixels and the map.
    const render::Camera& camera() const { return camera_; }

private:
    std::optional<std::uint64_t> version_;
    render::Look look_;
    render::Camera camera_;
    render::DrawList list_;
};

} // namespace rangelab::ui
