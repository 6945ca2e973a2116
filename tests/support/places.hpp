#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// Where tests find and put files.
namespace rangelab::test {

/// A path inside the checkout, such as "maps".
std::filesystem::path in_source(std::string_view relative);

/// The folder that `RANGELAB_CORPUS` names. Without it, says that the running test is skipped.
std::optional<std::filesystem::path> corpus();

std::string contents_of(const std::filesystem::path& file);

/// A new empty folder, removed with everything in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Creates the file and the folders above it, and returns its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace rangelab::test
