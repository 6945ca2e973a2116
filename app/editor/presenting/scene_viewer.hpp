#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/io/saved_scene.hpp>

namespace rangelab::editor {

/// Puts one saved scene on the canvas. Its view becomes the tab's own, to change freely; its notes
/// and overrides lie over the map until it is closed, and never enter the document.
class SceneViewer : public Feature {
public:
    using Feature::Feature;

    void open(std::size_t position);
    /// The same, but the view and the camera stay as they are.
    void adopt(std::size_t position);
    void close();
    /// Takes only the unit, overlays and route from a scene, which need not be in the map.
    void show_view(const io::SavedScene& saved);

    /// Of the open scene in the current tab's map.
    std::optional<std::size_t> position() const;
    /// Null if none is open. Points into the map.
    const io::SavedScene* scene() const;

    void stage_scene(Stage& stage) override;
    void annotate(Picture& picture) override;

private:
    struct Resting {
        render::Point pixel{};
        render::Point viewport{};
    };

    void keep_framed(const io::SavedScene& scene);
    /// Whether the pointer has lain still on the canvas since the scene opened. It then leaves the
    /// scene's own route showing.
    bool pointer_rests();

    Restaging<io::SavedScene> overridden_;
    std::optional<Resting> resting_;
};

} // namespace rangelab::editor
