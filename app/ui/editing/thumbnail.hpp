#pragma once

#include "scene/camera.hpp"
#include "scene/draw_list.hpp"
#include "scene/palette.hpp"
#include "scene/view.hpp"

#include <rangelab/board/scenario.hpp>

namespace rangelab::ui {

/// A small picture of a whole map, which is drawn anew only when something about it changes.
class Thumbnail {
public:
    /// An item of `size` pixels. `version` must change whenever the scenario or `who` does.
    void draw(const Scenario& scenario, std::uint64_t version, scene::Point size,
              const scene::Who& who = {});

    /// Maps between the picture's pixels and the map.
    const scene::Camera& camera() const { return camera_; }

private:
    std::optional<std::uint64_t> version_;
    scene::Look look_;
    scene::Camera camera_;
    scene::DrawList list_;
};

} // namespace rangelab::ui
