#ifndef _WIN32

#include "platform/desktop/system_dialogs.hpp"

#include <rangelab/base/text.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <iostream>

// POSIX has it, but not every system declares it.
extern char** environ; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

namespace rangelab::platform {
namespace {

using Command = std::vector<std::string>;
using Purpose = editor::FileRequest::Purpose;

std::string patterns_of(const editor::FileRequest& request) {
    std::string patterns;
    for (const std::string& extension : request.extensions) {
        patterns += (patterns.empty() ? "*" : " *") + extension;
    }
    return patterns.empty() ? "*" : patterns;
}

std::string starting_path(const editor::FileRequest& request) {
    std::error_code ignored;
    const std::filesystem::path folder = request.folder.empty() ? "." : request.folder;
    return std::filesystem::weakly_canonical(folder, ignored) / request.suggested_name;
}

Command zenity_command(const editor::FileRequest& request) {
    Command command{"zenity",
                    "--file-selection",
                    "--title=" + request.title,
                    "--filename=" + starting_path(request),
                    "--file-filter=" + patterns_of(request),
                    "--file-filter=All files | *"};
    if (request.purpose == Purpose::save) {
        command.insert(command.end(), {"--save", "--confirm-overwrite"});
    } else if (request.several) {
        command.insert(command.end(), {"--multiple", "--separator=\n"});
    }
    return command;
}

Command kdialog_command(const editor::FileRequest& request) {
    Command command{"kdialog",
                    "--title",
                    request.title,
                    request.purpose == Purpose::save ? "--getsavefilename" : "--getopenfilename",
                    starting_path(request),
                    patterns_of(request)};
    if (request.several) {
        command.insert(command.end(), {"--multiple", "--separate-output"});
    }
    return command;
}

/// Both programs print a path a line, and end with status 1 if the user cancels.
std::optional<Files> run_dialog(Command command, const std::function<void()>& meanwhile) {
    std::vector<char*> arguments;
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) {
        return std::nullopt;
    }
    const auto [reading, writing] = ends;
    ::fcntl(reading, F_SETFL, O_NONBLOCK);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, writing, STDOUT_FILENO);
    pid_t child = 0;
    bool running =
        posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    ::close(writing);

    std::string output;
    int status = -1;
    while (running) {
        meanwhile();
        running = ::waitpid(child, &status, WNOHANG) == 0;
        std::array<char, 4096> block{};
        for (ssize_t count = 0; (count = ::read(reading, block.data(), block.size())) > 0;) {
            output.append(block.data(), static_cast<std::size_t>(count));
        }
    }
    ::close(reading);
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) {
        return std::nullopt;
    }
    Files files;
    for (const std::string_view line : base::split(output, "\n")) {
        if (line.starts_with('/')) {
            files.emplace_back(line);
        }
    }
    return files;
}

} // namespace

std::optional<Files> ask_for_files(const editor::FileRequest& request, const Window& /*parent*/,
                                   const std::function<void()>& meanwhile) {
    const char* const named = std::getenv("XDG_CURRENT_DESKTOP");
    const std::string desktop = named != nullptr ? named : "";
    if (desktop.empty()) {
        return std::nullopt;
    }
    std::array commands{zenity_command(request), kdialog_command(request)};
    if (desktop.find("KDE") != std::string::npos || desktop.find("LXQt") != std::string::npos) {
        std::swap(commands.front(), commands.back());
    }
    for (const Command& command : commands) {
        if (std::optional<Files> files = run_dialog(command, meanwhile)) {
            return files;
        }
    }
    return std::nullopt;
}

void report_failure(const std::string& message) {
    std::cerr << "rangelab: " << message << '\n';
}

} // namespace rangelab::platform

#endif
