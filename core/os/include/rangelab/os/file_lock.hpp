#pragma once

#include <filesystem>
#include <memory>
#include <optional>

namespace rangelab::os {

class NativeFile;

/// An exclusive claim on a file that ends with this object, or with the process however it dies.
class FileLock {
public:
    /// Creates the file if it is missing. Empty if it is claimed already, by this process or
    /// another. Throws `Error` if the file cannot be opened.
    static std::optional<FileLock> try_acquire(const std::filesystem::path& file);

private:
    struct Release {
        void operator()(NativeFile* file) const;
    };

    std::unique_ptr<NativeFile, Release> file_;
};

} // namespace rangelab::os
