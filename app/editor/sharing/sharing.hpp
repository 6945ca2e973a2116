#pragma once

#include "editor/presenting/scene_viewer.hpp"
#include "editor/sharing/shared_map.hpp"

namespace rangelab::editor {

/// Hands the map and its view to someone who has only a browser, and takes them up there.
class Sharing final : public Feature {
public:
    /// Longer ones do not survive chat and mail programs.
    static constexpr std::size_t longest_link = 8000;

    /// Adds the actions that the host can serve.
    Sharing(Editor& editor, SceneViewer& scenes);

    /// In a new tab. Throws `Error` if the map is not valid.
    void open(SharedMap shared);

    void update() override;

private:
    SharedMap current() const;
    void copy_link() const;
    void export_page() const;
    void mention_surprises() const;

    SceneViewer& scenes_;
};

} // namespace rangelab::editor
