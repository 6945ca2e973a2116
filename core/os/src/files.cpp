#include <rangelab/os/files.hpp>

#include "file_error.hpp"
#include "native.hpp"

#include <array>
#include <random>
#include <system_error>

namespace rangelab::os {
namespace {

namespace fs = std::filesystem;

Error too_large(const fs::path& file, std::size_t size_limit) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    const std::string limit = size_limit % mebibyte == 0
                                  ? std::to_string(size_limit / mebibyte) + " MiB"
                                  : std::to_string(size_limit) + " bytes";
    return file_error(file, "read", "it is larger than the limit of " + limit);
}

/// Unlike `canonical`, this also follows a link whose target does not exist yet.
fs::path final_target(fs::path file) {
    constexpr int longest_chain = 40;
    for (int links = 0; fs::is_symlink(file); ++links) {
        if (links == longest_chain) {
            throw std::system_error{std::make_error_code(std::errc::too_many_symbolic_link_levels)};
        }
        file = file.parent_path() / fs::read_symlink(file);
    }
    return file;
}

/// In the same folder, since only a rename within one file system is atomic.
fs::path temporary_beside(const fs::path& file) {
    std::random_device random;
    return file.parent_path() /
           (".rangelab-" + std::to_string(random()) + std::to_string(random()) + ".tmp");
}

void replace_contents(const fs::path& file, std::string_view bytes, const fs::path& original) {
    const fs::path temporary = temporary_beside(file);
    const bool inherits = fs::exists(original);
    try {
        {
            const NativeFile out{temporary, inherits ? NativeFile::Mode::create_private
                                                     : NativeFile::Mode::create_new};
            out.write_all(bytes);
            if (inherits) {
                out.take_permissions_of(original);
            }
            out.sync();
        }
        replace_file(temporary, file);
    } catch (...) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw;
    }
}

} // namespace

std::string read_file(const fs::path& file, std::size_t size_limit) {
    try {
        const NativeFile in{file, NativeFile::Mode::read};
        std::string bytes;
        if (const auto stamp = stamp_of(file)) {
            if (stamp->size > size_limit) {
                throw too_large(file, size_limit);
            }
            bytes.reserve(static_cast<std::size_t>(stamp->size));
        }
        std::array<char, std::size_t{1} << 16U> block{};
        while (const std::size_t count = in.read_some(block)) {
            if (count > size_limit - bytes.size()) {
                throw too_large(file, size_limit);
            }
            bytes.append(block.data(), count);
        }
        return bytes;
    } catch (const std::system_error& error) {
        throw file_error(file, "read", error.code().message());
    }
}

void write_file_atomically(const fs::path& file, std::string_view bytes) {
    write_copy_atomically(file, bytes, file);
}

void write_copy_atomically(const fs::path& file, std::string_view bytes, const fs::path& original) {
    try {
        if (const fs::file_status status = fs::status(file); fs::exists(status)) {
            // A rename would replace even a read-only file, so ask for the right to write first.
            const NativeFile existing{file, NativeFile::Mode::write_existing};
            if (!fs::is_regular_file(status)) {
                existing.write_all(bytes);
                return;
            }
        }
        replace_contents(final_target(file), bytes, original);
    } catch (const std::system_error& error) {
        throw file_error(file, "write", error.code().message());
    }
}

fs::path backup_of(const fs::path& file) {
    return fs::path{file} += ".bak";
}

void create_folders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw file_error(folder, "create the folder", error.message());
    }
}

std::optional<FileStamp> stamp_of(const fs::path& file) {
    std::error_code no_size;
    std::error_code no_time;
    const FileStamp stamp{fs::file_size(file, no_size), fs::last_write_time(file, no_time)};
    return no_size || no_time ? std::nullopt : std::optional{stamp};
}

} // namespace rangelab::os
