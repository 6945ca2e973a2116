#include "platform/main_loop.hpp"

#include "editor/files/file_commands.hpp"
#include "platform/gl_renderer.hpp"
#include "platform/window.hpp"
#include "ui/workbench.hpp"

#include <rangelab/os/paths.hpp>

#include <imgui.h>

#include <iostream>

namespace rangelab::platform {
namespace {

void open_each(editor::Editor& editor, std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files) {
        editor.attempt([&] { open_file(editor, file); });
    }
}

/// Writes the settings whenever they have changed and the user is not in the middle of something.
class SettingsKeeper {
public:
    explicit SettingsKeeper(editor::Editor& editor)
        : editor_{editor}, written_{editor.settings()} {}

    void keep(const Window& window) {
        editor::Settings& settings = editor_.settings();
        settings.window = window.placement(settings.window);
        if (settings == written_) {
            return;
        }
        written_ = settings;
        try {
            save_settings(editor_.host().config_folder, settings);
        } catch (const Error& error) {
            if (!std::exchange(complained_, true)) {
                std::cerr << "rangelab: settings are not being kept: " << error.what() << '\n';
            }
        }
    }

private:
    editor::Editor& editor_;
    editor::Settings written_;
    bool complained_ = false;
};

} // namespace

void run_editor(std::span<const std::filesystem::path> maps) {
    const std::filesystem::path config_folder = os::config_folder();
    Window window{editor::load_settings(config_folder).window};
    editor::Editor editor{{config_folder, [&] { return window.clipboard(); },
                           [&](const std::string& text) { window.set_clipboard(text); },
                           Window::wake}};
    GlRenderer renderer;
    ui::Workbench bench{editor, renderer};
    const GlRenderer::Session session;
    SettingsKeeper settings{editor};
    open_each(editor, maps);

    const auto clock = [start = std::chrono::steady_clock::now()] {
        return editor::Seconds{std::chrono::steady_clock::now() - start};
    };
    while (!editor.finished) {
        std::optional<double> patience = 0;
        if (!bench.wants_frame()) {
            settings.keep(window);
            patience = editor.next_wake() ? std::optional{(*editor.next_wake() - clock()).count()}
                                          : std::nullopt;
        }
        const WindowEvents events = window.wait(patience);
        for (const ui::InputEvent& event : events.input) {
            bench.input().push(event);
        }
        editor.update(clock());
        open_each(editor, events.dropped);
        if (events.close_requested && editor.question() == nullptr) {
            quit(editor);
        }
        if (editor.take_frame_request() || events.needs_redraw) {
            bench.invalidate();
        }
        if (bench.wants_frame()) {
            bench.frame({window.size(), window.monitor_scale(), editor.now()});
            GlRenderer::draw(window.size());
            window.present();
            window.set_cursor(ImGui::GetMouseCursor());
            window.set_full_screen(editor.full_screen);
            window.set_title(editor.tab().title() +
                             (editor.tab().authored().is_modified() ? "*" : "") + " - Rangelab");
        }
    }
    settings.keep(window);
}

} // namespace rangelab::platform
