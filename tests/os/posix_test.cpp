#ifndef _WIN32

#include "support/places.hpp"
#include "support/printing.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/os/arguments.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>
#include <rangelab/os/process.hpp>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <functional>
#include <future>

namespace rangelab::test {
namespace {

namespace fs = std::filesystem;

/// Runs `check` in a process of its own, where it may change limits, user and environment.
bool holds_in_child(const std::function<bool()>& check) {
    const pid_t child = ::fork();
    if (child == 0) {
        std::_Exit(check() ? 0 : 1);
    }
    int status = -1;
    ::waitpid(child, &status, 0);
    return status == 0;
}

bool write_fails_with(const fs::path& file, std::string_view cause) {
    try {
        os::write_file_atomically(file, std::string(4096, 'n'));
    } catch (const Error& error) {
        return std::string_view{error.what()}.find(cause) != std::string_view::npos;
    }
    return false;
}

/// Permissions do not bind root.
bool become_ordinary_user() {
    constexpr uid_t nobody = 65534;
    return ::geteuid() != 0 || ::setuid(nobody) == 0;
}

} // namespace

TEST_CASE("writing keeps permissions, and a copy takes those of its original") {
    const TempFolder folder;
    const auto file = folder.write("map", "old");
    const auto unusual = fs::perms::owner_all | fs::perms::group_write;
    fs::permissions(file, unusual);
    os::write_file_atomically(file, "new");
    os::write_copy_atomically(folder.path() / "copy", "old", file);
    CHECK(fs::status(file).permissions() == unusual);
    CHECK(fs::status(folder.path() / "copy").permissions() == unusual);
}

TEST_CASE("writing follows symbolic links, even to a file that is not there yet") {
    const TempFolder folder;
    fs::create_directory(folder.path() / "real");
    fs::create_symlink("real/map", folder.path() / "near");
    fs::create_symlink("near", folder.path() / "far");
    for (const char* bytes : {"first", "second"}) {
        os::write_file_atomically(folder.path() / "far", bytes);
        CHECK(fs::is_symlink(folder.path() / "far"));
        CHECK(fs::is_symlink(folder.path() / "near"));
        CHECK(contents_of(folder.path() / "real/map") == bytes);
    }
    fs::create_symlink("loop", folder.path() / "loop");
    CHECK(write_fails_with(folder.path() / "loop", "symbolic links"));
}

TEST_CASE("a write that runs out of room leaves the old file and no litter") {
    const TempFolder folder;
    const auto file = folder.write("map", "old");
    CHECK(holds_in_child([&] {
        const rlimit room{100, 100};
        os::survive_file_size_limit();
        return ::setrlimit(RLIMIT_FSIZE, &room) == 0 && write_fails_with(file, "too large");
    }));
    CHECK(contents_of(file) == "old");
    CHECK(std::distance(fs::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("a read-only file or folder is refused") {
    const TempFolder folder;
    const auto file = folder.write("map", "old");
    const auto writable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(file, fs::perms::all);
    SUBCASE("file") {
        fs::permissions(file, writable, fs::perm_options::remove);
    }
    SUBCASE("folder") {
        fs::permissions(folder.path(), writable, fs::perm_options::remove);
    }
    CHECK(holds_in_child(
        [&] { return become_ordinary_user() && write_fails_with(file, "Permission denied"); }));
    CHECK(contents_of(file) == "old");
    fs::permissions(folder.path(), fs::perms::owner_all);
}

TEST_CASE("a pipe is written to, not replaced, and the limit holds when reading one") {
    const TempFolder folder;
    const auto pipe = folder.path() / "pipe";
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    const auto read_up_to = [&](std::size_t limit) {
        [[maybe_unused]] const auto writer =
            std::async(std::launch::async, [&] { os::write_file_atomically(pipe, "12345"); });
        return os::read_file(pipe, limit);
    };
    CHECK(read_up_to(5) == "12345");
    CHECK_THROWS_AS(read_up_to(4), Error);
    CHECK(fs::is_fifo(pipe));
}

TEST_CASE("the config folder is never the working directory") {
    CHECK(holds_in_child([] {
        ::unsetenv("RANGELAB_CONFIG_DIR");
        ::unsetenv("HOME");
        ::setenv("XDG_CONFIG_HOME", "relative", 1);
        const bool none_without_home = os::config_folder().empty();
        ::setenv("HOME", "/home/designer", 1);
        const bool below_home = os::to_utf8(os::config_folder()).starts_with("/home/designer/");
        ::setenv("RANGELAB_CONFIG_DIR", "/portable", 1);
        return none_without_home && below_home && os::config_folder() == "/portable";
    }));
}

TEST_CASE("arguments leave out the program's name") {
    const std::array argv{"rangelab", "é.json"};
    CHECK(os::utf8_arguments(2, argv.data()) == std::vector<std::string>{"é.json"});
    CHECK(os::utf8_arguments(0, argv.data()).empty());
}

} // namespace rangelab::test

#endif
