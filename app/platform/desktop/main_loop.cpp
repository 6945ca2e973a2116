#include "platform/desktop/main_loop.hpp"

#include "editor/files/file_commands.hpp"
#include "platform/desktop/window.hpp"
#include "platform/shared/application.hpp"

#include <rangelab/os/paths.hpp>

#include <imgui.h>

namespace rangelab::platform {

void run_editor(std::span<const std::filesystem::path> maps) {
    const std::filesystem::path config_folder = os::config_folder();
    Window window{editor::load_settings(config_folder).window};
    Application application{
        {config_folder, [&] { return window.clipboard(); },
         [&](const std::string& text) { window.set_clipboard(text); },
         std::make_shared<editor::Executor>(editor::Executor::usual_threads, Window::wake)}};
    editor::Editor& editor = application.editor();
    const auto keep_settings = [&] {
        editor.settings().window = window.placement(editor.settings().window);
        application.keep_settings();
    };
    application.open(maps);

    while (!editor.finished) {
        if (!application.bench().wants_frame()) {
            keep_settings();
        }
        const WindowEvents events = window.wait(application.patience());
        for (const ui::InputEvent& event : events.input) {
            application.bench().input().push(event);
        }
        application.update();
        application.open(events.dropped);
        if (events.close_requested && editor.question() == nullptr) {
            quit(editor);
        }
        if (events.needs_redraw) {
            application.bench().invalidate();
        }
        if (application.draw(window.size(), window.monitor_scale())) {
            window.present();
            window.set_cursor(ImGui::GetMouseCursor());
            window.set_full_screen(editor.full_screen);
            window.set_title(application.title());
        }
    }
    keep_settings();
}

} // namespace rangelab::platform
