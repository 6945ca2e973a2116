#include "platform/browser/page_editor.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/session/icons.hpp"

#include <rangelab/os/paths.hpp>

#include <emscripten/html5_webgl.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <limits>

namespace rangelab::platform {
namespace {

using emscripten::val;
using Paths = std::vector<std::filesystem::path>;

/// Shortcuts that browsers keep, or that their users expect them to, and what stands in.
constexpr auto stand_ins = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Ctrl+N", "Alt+N"},
    {"Ctrl+W", "Alt+W"},
    {"Ctrl+H", "Alt+H"},
    {"Ctrl+R", "Alt+R"},
    {"Ctrl+Shift+R", "Shift+Alt+R"},
    {"Ctrl+Shift+P", "Ctrl+K"},
    {"Ctrl+PageDown", "Alt+PageDown"},
    {"Ctrl+PageUp", "Alt+PageUp"},
    {"F5", "Alt+P"},
    {"Shift+F5", "Shift+Alt+P"},
});

Paths paths_in(const val& array) {
    Paths paths;
    for (const std::string& path : emscripten::vecFromJSArray<std::string>(array)) {
        paths.push_back(os::path_from_utf8(path));
    }
    return paths;
}

void make_webgl_current() {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &attributes));
}

std::string css_cursor(ImGuiMouseCursor cursor) {
    switch (cursor) {
    case ImGuiMouseCursor_TextInput:
        return "text";
    case ImGuiMouseCursor_ResizeEW:
        return "ew-resize";
    case ImGuiMouseCursor_Hand:
        return "pointer";
    default:
        return "default";
    }
}

/// Where the map's file is, or else its source.
std::filesystem::path folder_of(const editor::Tab& tab) {
    const std::optional<io::SourceLink>& source = tab.authored().map().source;
    return (tab.file ? tab.file->path() : os::path_from_utf8(source ? source->path : ""))
        .parent_path();
}

} // namespace

PageEditor::PageEditor(val page) : page_{std::move(page)}, application_{make_host()} {
    editor::ActionTable& actions = application_.editor().actions();
    actions.remove("file.quit");
    for (const auto& [kept, stand_in] : stand_ins) {
        actions.rebind(editor::shortcut(kept), editor::shortcut(stand_in));
    }
    actions.add({.id = "file.open_folder",
                 .label = "Open folder...",
                 .menu = "File",
                 .order = 121,
                 .icon = editor::icon::folder,
                 .help = "Open a level together with the tilesets and images around it.",
                 .run = [this] { page_.call<void>("chooseFolder"); }});
}

editor::Host PageEditor::make_host() {
    make_webgl_current();
    editor::Host host;
    host.config_folder = os::path_from_utf8(page_["configFolder"].as<std::string>());
    host.read_clipboard = [this] { return clipboard_; };
    host.write_clipboard = [this](const std::string& text) {
        page_.call<void>("writeClipboard", text);
    };
    host.fetch_clipboard = [this](std::function<void()> then) {
        after_clipboard_ = std::move(then);
        page_.call<void>("readClipboard");
    };
    host.choose_file = [this](const editor::FileRequest& request) { return choose_file(request); };
    host.read_page = [this] { return page_.call<std::string>("source"); };
    host.page_address = page_["address"].as<std::string>();
    host.has_command_key = page_["onMac"].as<bool>();
    host.resumes_unasked = true;
    return host;
}

editor::Editor& PageEditor::woken() {
    redraw();
    return application_.editor();
}

bool PageEditor::tick(float width, float height, float density) {
    application_.update();
    const bool drew = application_.draw({width, height}, density);
    if (!application_.bench().wants_frame()) {
        application_.keep_settings();
    }
    return drew;
}

double PageEditor::patience() const {
    const std::optional<editor::Seconds> patience = application_.patience();
    return patience ? patience->count() : std::numeric_limits<double>::infinity();
}

val PageEditor::window_state() {
    val state = val::object();
    state.set("title", application_.title());
    state.set("cursor", css_cursor(ImGui::GetMouseCursor()));
    state.set("fullScreen", application_.editor().full_screen);
    if (const ImGuiPlatformImeData& typing = ImGui::GetCurrentContext()->PlatformImeData;
        typing.WantTextInput) {
        state.set("caret", render::Point{typing.InputPos.x, typing.InputPos.y});
    }
    return state;
}

void PageEditor::redraw() {
    application_.editor().request_frame();
    page_.call<void>("wake");
}

void PageEditor::renew_graphics() {
    application_.renderer().renew();
    redraw();
}

void PageEditor::push(const ui::InputEvent& event) {
    application_.bench().input().push(event);
    page_.call<void>("wake");
}

void PageEditor::hold(editor::Modifiers modifiers) {
    if (std::exchange(held_, modifiers) != modifiers) {
        push(modifiers);
    }
}

void PageEditor::key(const std::string& name, bool down) {
    push(ui::KeyChanged{editor::shortcut(name).key, down});
}

void PageEditor::type(const std::u32string& text) {
    for (const char32_t character : text) {
        push(ui::Typed{character});
    }
}

bool PageEditor::is_shortcut(const std::string& name, editor::Modifiers modifiers) {
    const editor::Shortcut keys{editor::shortcut(name).key, modifiers};
    // Enabled or not: input that has yet to be drawn may enable it.
    return std::ranges::any_of(application_.editor().actions().all(), [&](const auto& action) {
        return std::ranges::count(action.shortcuts, keys) > 0;
    });
}

void PageEditor::receive_clipboard(std::string text) {
    clipboard_ = std::move(text);
    if (const std::function<void()> then = std::exchange(after_clipboard_, {})) {
        woken().attempt(then);
    }
}

bool PageEditor::choose_file(const editor::FileRequest& request) {
    if (std::exchange(uses_own_picker_, false)) {
        return false;
    }
    request_ = request;
    if (request.purpose == editor::FileRequest::Purpose::open) {
        page_.call<void>("chooseToOpen", val::array(request.extensions), request.several);
    } else {
        page_.call<void>("chooseToSave", val::array(request.extensions), request.suggested_name,
                         os::to_utf8(folder_of(application_.editor().tab())));
    }
    return true;
}

void PageEditor::receive_choice(const val& paths) {
    const editor::FileRequest request = std::exchange(request_, {});
    if (request.several) {
        open_files(paths);
    } else if (request.chosen) {
        woken().attempt([&] { request.chosen(paths_in(paths).at(0)); });
    }
}

void PageEditor::open_files(const val& paths) {
    Paths files = paths_in(paths);
    if (std::ranges::any_of(files, editor::has_map_extension)) {
        std::erase_if(files, std::not_fn(editor::has_map_extension));
    }
    redraw();
    application_.open(files);
}

void PageEditor::open_folder(const std::string& path) {
    Paths maps;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{path}) {
        if (editor::has_map_extension(entry.path()) && entry.is_regular_file()) {
            maps.push_back(entry.path());
        }
    }
    if (maps.empty()) {
        complain("There is no map in the folder " + path.substr(path.rfind('/') + 1));
    } else if (maps.size() == 1) {
        redraw();
        application_.open(maps);
    } else {
        uses_own_picker_ = true;
        editor::open_chosen_file(woken(), os::path_from_utf8(path));
    }
}

void PageEditor::fail_to_save(const std::string& path, const std::string& message) {
    if (editor::Tab* tab = editor::tab_saved_in(woken(), os::path_from_utf8(path))) {
        tab->authored().mark_unsaved();
    }
    complain(message);
}

void PageEditor::open_shared(const std::string& text, bool unless_open) {
    editor::Editor& editor = woken();
    editor.attempt([&] {
        editor::SharedMap shared = editor::read_shared_text(text);
        if (!unless_open || std::ranges::none_of(editor.tabs(), [&](const auto& tab) {
                return !tab->disposable && tab->authored().map().name == shared.map.name;
            })) {
            application_.features().sharing.open(std::move(shared));
        }
    });
}

void PageEditor::resume(const val& paths) {
    // One of the browser's tabs has the list. Any other has only what it showed before a reload.
    if (!application_.features().open_tabs.restore()) {
        for (const std::filesystem::path& file : paths_in(paths)) {
            woken().attempt([&] { open_file(application_.editor(), file); });
        }
    }
    application_.features().recovery.resume();
}

val PageEditor::saved_files() {
    std::vector<std::string> files;
    for (const std::unique_ptr<editor::Tab>& tab : application_.editor().tabs()) {
        if (!tab->has_unsaved_work() && (tab->file || !tab->opened_from.empty())) {
            files.push_back(os::to_utf8(tab->file ? tab->file->path() : tab->opened_from));
        }
    }
    return val::array(files);
}

bool PageEditor::keep_work() {
    application_.keep_settings();
    return application_.features().recovery.keep_now();
}

void PageEditor::complain(std::string text) {
    woken().ask({.title = "That did not work", .text = std::move(text)});
}

} // namespace rangelab::platform
