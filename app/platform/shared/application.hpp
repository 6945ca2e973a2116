#pragma once

#include "editor/features.hpp"
#include "platform/shared/gl_renderer.hpp"
#include "ui/workbench.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace rangelab::platform {

/// The editor and its interface, drawn with OpenGL. A host keeps a context current, pushes input to
/// `bench`, and calls `update` and then `draw` as often as `patience` asks.
class Application {
public:
    explicit Application(editor::Host host);

    editor::Editor& editor() { return editor_; }
    editor::Features& features() { return features_; }
    GlRenderer& renderer() { return renderer_; }
    ui::Workbench& bench() { return bench_; }

    /// A file that cannot be opened is reported to the user.
    void open(std::span<const std::filesystem::path> files);
    void update();
    /// Draws a frame if one is owed, and says whether it did. `size` is in pixels.
    bool draw(render::Point size, float monitor_scale);
    /// How long to wait for input before the next `update`; none is for ever.
    std::optional<editor::Seconds> patience() const;

    /// Writes the settings if they have changed. The first failure is reported to the user.
    void keep_settings();
    std::string title() const;

private:
    editor::Seconds clock() const { return std::chrono::steady_clock::now() - start_; }

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    editor::Editor editor_;
    editor::Features features_{editor_};
    GlRenderer renderer_;
    ui::Workbench bench_{features_, renderer_};
    GlRenderer::Session session_;
    editor::Settings written_ = editor_.settings();
    bool complained_ = false;
};

} // namespace rangelab::platform
