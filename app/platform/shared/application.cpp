#include "platform/shared/application.hpp"

#include "editor/files/file_commands.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rangelab::platform {

Application::Application(editor::Host host) : editor_{std::move(host)} {}

void Application::open(std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files) {
        bench_.after_typing([this, file] { editor_.attempt([&] { open_file(editor_, file); }); });
    }
}

void Application::update() {
    editor_.update(clock());
}

bool Application::draw(render::Point size, float monitor_scale) {
    if (editor_.take_frame_request()) {
        bench_.invalidate();
    }
    if (!bench_.wants_frame()) {
        return false;
    }
    bench_.frame({size, std::clamp(std::round(monitor_scale * 4) / 4, 1.0F, 4.0F), editor_.now()});
    GlRenderer::draw(size);
    return true;
}

std::optional<editor::Seconds> Application::patience() const {
    if (bench_.wants_frame()) {
        return editor::Seconds{};
    }
    return editor_.next_wake() ? std::optional{*editor_.next_wake() - clock()} : std::nullopt;
}

void Application::keep_settings() {
    if (editor_.settings() == written_) {
        return;
    }
    written_ = editor_.settings();
    try {
        save_settings(editor_.host().config_folder, written_);
    } catch (const Error& error) {
        if (!std::exchange(complained_, true)) {
            editor_.warn(std::string{"Settings are not being kept. "} + error.what());
            bench_.invalidate();
        }
    }
}

std::string Application::title() const {
    const editor::Tab& tab = editor_.tab();
    return tab.title() + (tab.has_unsaved_work() ? "*" : "") + " - Rangelab";
}

} // namespace rangelab::platform
