#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

/// What the editor asks of the user. It only states the question; the interface shows it and calls
/// back, and an `Error` from the call is shown in turn.
namespace rangelab::editor {

struct Answer {
    std::string label{};
    std::function<void()> run{}; ///< May be empty.
};

struct Question {
    std::string title{};
    std::string text{};
    /// Enter gives the first, and Escape the last, which should do no harm.
    std::vector<Answer> answers{{"OK"}};
};

struct FileRequest {
    enum class Purpose : std::uint8_t { open, save };

    Purpose purpose = Purpose::open;
    std::string title{};
    /// In lower case, with the dot. A name typed for saving gets the first if it has none of them.
    std::vector<std::string> extensions{};
    std::string suggested_name{};
    /// For saving, the user has agreed to replace the file if it exists.
    std::function<void(const std::filesystem::path&)> chosen{};
    bool several = false;           ///< Whether `chosen` may be called for more than one file.
    std::filesystem::path folder{}; ///< Where to start; empty for near the current map.
};

} // namespace rangelab::editor
