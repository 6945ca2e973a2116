#include <rangelab/os/files.hpp>

#include "file_error.hpp"
#include "native.hpp"

#include <rangelab/os/paths.hpp>

#include <array>
#include <random>
#include <system_error>
#include <vector>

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

std::string unique_token() {
    std::random_device random;
    return std::to_string(random()) + std::to_string(random());
}

/// In the same folder, since only a rename within one file system is atomic.
fs::path temporary_beside(const fs::path& file, const std::string& token) {
    return file.parent_path() / (".rangelab-" + token + ".tmp");
}

void write_temporary(const fs::path& temporary, std::string_view bytes, const fs::path& original) {
    const bool inherits = fs::exists(original);
    const NativeFile out{temporary, inherits ? NativeFile::Mode::create_private
                                             : NativeFile::Mode::create_new};
    out.write_all(bytes);
    if (inherits) {
        out.take_permissions_of(original);
    }
    out.sync();
}

void remove_quietly(const fs::path& file) {
    std::error_code ignored;
    fs::remove(file, ignored);
}

void replace_contents(const fs::path& file, std::string_view bytes, const fs::path& original) {
    const fs::path temporary = temporary_beside(file, unique_token());
    try {
        write_temporary(temporary, bytes, original);
        replace_file(temporary, file);
    } catch (...) {
        remove_quietly(temporary);
        throw;
    }
}

/// The files of one `write_together`, and where their new texts wait.
struct Journal {
    std::string token;
    std::vector<fs::path> files{};

    static fs::path beside(const fs::path& anchor) { return real_path(anchor) += ".saving"; }
    fs::path waiting(std::size_t position) const {
        return temporary_beside(files[position], token + '-' + std::to_string(position));
    }
};

/// The token and then each path, all ended by a zero, which no path holds. The paths are relative,
/// so that the folder may move.
std::string journal_text(const Journal& journal, const fs::path& place) {
    std::string text = journal.token + '\0';
    for (const fs::path& file : journal.files) {
        text += to_utf8(file.lexically_proximate(place.parent_path())) + '\0';
    }
    return text;
}

Journal read_journal(const fs::path& place) {
    constexpr std::size_t largest_journal = std::size_t{16} << 20U;
    const std::string text = read_file(place, largest_journal);
    Journal journal{text.substr(0, text.find('\0'))};
    if (!text.ends_with('\0') ||
        journal.token.find_first_not_of("0123456789") != std::string::npos) {
        throw file_error(place, "read", "it is not the record of an unfinished save; move it away");
    }
    for (std::size_t start = journal.token.size() + 1; start < text.size();
         start = text.find('\0', start) + 1) {
        journal.files.push_back(place.parent_path() / path_from_utf8(&text[start]));
    }
    return journal;
}

/// Another process may be doing the same, so a text that has gone is in place.
void put_in_place(const Journal& journal, const fs::path& place) {
    for (std::size_t position = 0; position < journal.files.size(); ++position) {
        try {
            replace_file(journal.waiting(position), journal.files[position]);
        } catch (const std::system_error& error) {
            if (stamp_of(journal.waiting(position))) {
                throw file_error(journal.files[position], "replace",
                                 error.code().message() + "; the save is kept, and will be "
                                                          "finished when it is next opened");
            }
        }
    }
    remove_quietly(place);
}

void prepare(Journal& journal, const FileText& each) {
    try {
        if (fs::exists(each.file)) {
            // A rename would replace even a read-only file, so ask for the right to write first.
            const NativeFile existing{each.file, NativeFile::Mode::write_existing};
        }
        journal.files.push_back(real_path(final_target(each.file)));
        write_temporary(journal.waiting(journal.files.size() - 1), each.text, each.file);
    } catch (const std::system_error& error) {
        throw file_error(each.file, "write", error.code().message());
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

void write_together(std::span<const FileText> files, const fs::path& anchor) {
    finish_writing_together(anchor);
    if (files.size() <= 1) {
        for (const FileText& only : files) {
            write_file_atomically(only.file, only.text);
        }
        return;
    }
    const fs::path place = Journal::beside(anchor);
    Journal journal{unique_token()};
    try {
        for (const FileText& each : files) {
            prepare(journal, each);
        }
        write_file_atomically(place, journal_text(journal, place));
    } catch (...) {
        for (std::size_t position = 0; position < journal.files.size(); ++position) {
            remove_quietly(journal.waiting(position));
        }
        throw;
    }
    put_in_place(journal, place);
}

bool finish_writing_together(const fs::path& anchor) {
    const fs::path place = Journal::beside(anchor);
    if (!stamp_of(place)) {
        return false;
    }
    const Journal journal = read_journal(place);
    for (std::size_t position = 0; position < journal.files.size(); ++position) {
        // Someone may have edited it since.
        const fs::path& file = journal.files[position];
        if (stamp_of(journal.waiting(position)) && stamp_of(file)) {
            write_copy_atomically(backup_of(file), read_file(file, std::string{}.max_size()), file);
        }
    }
    put_in_place(journal, place);
    return true;
}

fs::path backup_of(const fs::path& file) {
    return fs::path{file} += ".bak";
}

fs::path real_path(const fs::path& file) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
    return error ? file : real;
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
