#pragma once

#include "editor/session/prompts.hpp"
#include "platform/desktop/window.hpp"

/// What windows_dialogs.cpp and unix_dialogs.cpp each provide.
namespace rangelab::platform {

using Files = std::vector<std::filesystem::path>;

/// Shows the system's file dialog until it is closed; it asks before replacing a file. The list is
/// empty if the user cancels, and missing if there is no such dialog. Where the dialog is another
/// program, `meanwhile` is called over and over, and should take a moment.
std::optional<Files> ask_for_files(const editor::FileRequest& request, const Window& parent,
                                   const std::function<void()>& meanwhile);

/// Says why the editor cannot go on, where a user who started it from an icon can see it.
void report_failure(const std::string& message);

} // namespace rangelab::platform
