#include "platform/desktop/system_picker.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/files/folder_browser.hpp"

#include <cstdlib>

namespace rangelab::platform {
namespace {

bool own_picker_is_chosen() {
    const char* const choice = std::getenv("RANGELAB_FILE_DIALOG");
    return choice != nullptr && std::string_view{choice} == "own";
}

/// The window is drawn but takes no orders, as the request was made for the map as it is now.
void idle_behind_dialog(Window& window, Application& application) {
    const WindowEvents events = window.wait(std::chrono::milliseconds{50});
    for (const ui::InputEvent& event : events.input) {
        const auto* const key = std::get_if<ui::KeyChanged>(&event);
        const auto* const button = std::get_if<ui::ButtonChanged>(&event);
        if ((key != nullptr && !key->down) || (button != nullptr && !button->down) ||
            std::holds_alternative<editor::Modifiers>(event)) {
            application.bench().input().push(event);
        }
    }
    if (events.needs_redraw) {
        application.bench().invalidate();
    }
    if (application.draw(window.size(), window.monitor_scale())) {
        window.present();
    }
}

} // namespace

SystemPicker::SystemPicker() : usable_{!own_picker_is_chosen()} {}

bool SystemPicker::take(const editor::FileRequest& request) {
    if (usable_) {
        wanted_ = request;
    }
    return usable_;
}

void SystemPicker::show(Window& window, Application& application) {
    const std::optional<editor::FileRequest> request = std::exchange(wanted_, std::nullopt);
    if (!request) {
        return;
    }
    const std::optional<Files> files =
        ask_for_files(*request, window, [&] { idle_behind_dialog(window, application); });
    editor::Editor& editor = application.editor();
    application.update(); // Much time has passed, and notices count from now.
    application.bench().invalidate();
    if (!files) {
        usable_ = false;
        editor.request_file(*request);
        return;
    }
    for (const std::filesystem::path& file : *files) {
        if (const std::filesystem::path named = with_extension(*request, file); named == file) {
            editor.attempt([&] { request->chosen(file); });
        } else { // The dialog has not asked about replacing this one.
            deliver_file(editor, *request, named);
        }
    }
}

} // namespace rangelab::platform
