#include "editor/files/open_tabs.hpp"

#include "editor/files/file_commands.hpp"

#include <rangelab/io/json_codec.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

constexpr std::size_t largest_tab_list = std::size_t{1} << 20U;

/// Empty for a map that is in no file.
std::string listed_file_of(const Tab& tab) {
    return os::to_utf8(tab.file ? tab.file->path() : tab.opened_from);
}

} // namespace

std::filesystem::path OpenTabs::list_file() const {
    return editor().host().config_folder / "tabs.json";
}

bool OpenTabs::claim() {
    if (!lock_) {
        os::create_folders(editor().host().config_folder);
        lock_ = os::FileLock::try_acquire(list_file().replace_extension(".lock"));
    }
    return lock_.has_value();
}

OpenTabs::List OpenTabs::current() const {
    List list{.active = listed_file_of(editor().tab())};
    for (const std::unique_ptr<Tab>& tab : editor().tabs()) {
        if (std::string file = listed_file_of(*tab); !file.empty()) {
            list.files.push_back(std::move(file));
        }
    }
    return list;
}

bool OpenTabs::restore() {
    if (editor().host().config_folder.empty()) {
        return false;
    }
    known_ = current();
    List list;
    try {
        if (std::error_code unknown; !std::filesystem::exists(list_file(), unknown) || !claim()) {
            return false;
        }
        const std::string text = os::read_file(list_file(), largest_tab_list);
        const io::JsonDocument document{text, os::to_utf8(list_file())};
        io::read_member(document.root(), "files", list.files);
        io::read_member(document.root(), "active", list.active);
    } catch (const Error& error) {
        editor().warn(std::string{"The last tabs were not opened again. "} + error.what());
        return false;
    }
    // Should one of the files bring the editor down, the next start is without them.
    std::error_code kept;
    std::filesystem::remove(list_file(), kept);
    reopen(list);
    update();
    return true;
}

void OpenTabs::reopen(const List& list) {
    const std::vector<std::filesystem::path> recent = editor().settings().recent_files;
    std::vector<std::string> failures;
    std::optional<TabId> active;
    for (const std::string& file : list.files) {
        std::string failure = failure_of([&] { open_file(editor(), os::path_from_utf8(file)); });
        importer_.cancel(); // How to read a level was settled when it was first opened.
        if (!failure.empty()) {
            failures.push_back(std::move(failure));
        } else if (file == list.active) {
            active = editor().tab().id();
        }
    }
    if (active) {
        editor().switch_to(*active);
    }
    editor().settings().recent_files = recent;
    if (!failures.empty()) {
        editor().ask(
            {.title = "Not opened again", .text = fmt::format("{}", fmt::join(failures, "\n"))});
    }
}

void OpenTabs::update() {
    if (!known_) {
        return;
    }
    const List list = current();
    if (std::exchange(*known_, list) == list) {
        return;
    }
    const std::string failure = failure_of([&] {
        if (claim()) {
            io::JsonObject object;
            object.add("files", io::json_lines(list.files)).add("active", list.active);
            os::write_file_atomically(list_file(), object.lines().text + '\n');
        }
    });
    if (!failure.empty() && !std::exchange(complained_, true)) {
        editor().warn("These tabs will not come back at the next start. " + failure);
    }
}

} // namespace rangelab::editor
