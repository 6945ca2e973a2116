#pragma once

#include "editor/presenting/scene_viewer.hpp"

namespace rangelab::editor {

/// Steps through the map's scenes with nothing else on the screen. The map stays live, but edits go
/// to a copy that is thrown away at each step and at the end.
class Presentation : public Feature {
public:
    /// What stepping on from the last scene does.
    enum class AtEnd : std::uint8_t { stay, stop };

    /// Adds its actions.
    Presentation(Editor& editor, SceneViewer& viewer);

    bool is_on() const { return before_.has_value(); }
    /// The scene that is showing; a map with no scenes is presented as it stands.
    std::size_t position() const { return position_; }

    /// From the open scene, or else the first.
    void start(bool full_screen, AtEnd at_end = AtEnd::stay);
    void go_to(std::size_t position);
    /// Brings back the editor as it was.
    void stop();

    void update() override;
    void closing(Tab& tab) override;

private:
    /// What presenting changes.
    struct Before {
        TabId tab{};
        Chrome chrome = Chrome::full;
        bool full_screen = false;
        render::View view;
        render::Camera camera;
        bool fitted = false;
        std::optional<Cell> pinned;
        SceneViewer::Showing showing;
        CompareSettings comparison;
    };

    void add_actions();
    void step_on();

    SceneViewer& viewer_;
    std::optional<Before> before_;
    std::size_t position_ = 0;
    AtEnd at_end_ = AtEnd::stay;
};

} // namespace rangelab::editor
