#include <rangelab/os/file_lock.hpp>

#include "file_error.hpp"
#include "native.hpp"

#include <system_error>

namespace rangelab::os {

std::optional<FileLock> FileLock::try_acquire(const std::filesystem::path& file) {
    try {
        FileLock lock;
        lock.file_.reset(new NativeFile{file, NativeFile::Mode::lock});
        return lock.file_->try_lock() ? std::optional{std::move(lock)} : std::nullopt;
    } catch (const std::system_error& error) {
        throw file_error(file, "lock", error.code().message());
    }
}

void FileLock::Release::operator()(NativeFile* file) const {
    delete file;
}

} // namespace rangelab::os
