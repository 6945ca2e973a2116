#include "platform/desktop/main_loop.hpp"

#include "platform/desktop/system_picker.hpp"
#include "platform/desktop/window.hpp"
#include "platform/shared/application.hpp"

#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>
#include <rangelab/os/places.hpp>

#include <imgui.h>

namespace rangelab::platform {
namespace {

/// The browser's editor: beside the program on Windows, in a Unix prefix, or in a build tree.
std::optional<std::filesystem::path> installed_page() {
    const std::filesystem::path folder = os::program_file().parent_path();
    for (const char* place : {".", "../share/rangelab", "../web"}) {
        if (std::filesystem::path page = folder / place / "rangelab.html";
            !folder.empty() && os::stamp_of(page)) {
            return page;
        }
    }
    return std::nullopt;
}

editor::Host desktop_host(const std::filesystem::path& config_folder, Window& window,
                          SystemPicker& picker) {
    editor::Host host{
        .config_folder = config_folder,
        .read_clipboard = [&] { return window.clipboard(); },
        .write_clipboard = [&](const std::string& text) { window.set_clipboard(text); },
        .executor =
            std::make_shared<editor::Executor>(editor::Executor::usual_threads, Window::wake),
        .choose_file = [&](const editor::FileRequest& request) { return picker.take(request); }};
    if (const std::optional<std::filesystem::path> page = installed_page()) {
        constexpr std::size_t largest_page = std::size_t{64} << 20U;
        host.read_page = [file = *page] { return os::read_file(file, largest_page); };
    }
#ifdef __APPLE__
    host.has_command_key = true;
#endif
    return host;
}

} // namespace

void run_editor(std::span<const std::filesystem::path> maps) {
    const std::filesystem::path config_folder = os::config_folder();
    Window window{editor::load_settings(config_folder).window};
    SystemPicker picker;
    Application application{desktop_host(config_folder, window, picker)};
    editor::Editor& editor = application.editor();
    const auto keep_settings = [&] {
        editor.settings().window = window.placement(editor.settings().window);
        application.keep_settings();
    };
    application.features().open_tabs.restore();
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
        if (events.needs_redraw) {
            application.bench().invalidate();
        }
        if (application.draw(window.size(), window.monitor_scale())) {
            window.present();
            window.set_cursor(ImGui::GetMouseCursor());
            window.set_full_screen(editor.full_screen);
            window.set_title(application.title());
        }
        picker.show(window, application);
    }
    keep_settings();
}

} // namespace rangelab::platform
