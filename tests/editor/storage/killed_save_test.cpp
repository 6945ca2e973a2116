#ifndef _WIN32

#include "editor/storage/tracked_file.hpp"

#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/io/map_file.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace rangelab::test {
namespace {

/// Saves the versions in turn without a pause, and writes a byte to `started` before the first.
[[noreturn]] void save_for_ever(const std::filesystem::path& path,
                                std::span<const std::string> versions, int started) {
    editor::TrackedFile file{path};
    file.accept(file.read());
    if (::write(started, "!", 1) == 1) {
        for (std::size_t i = 0; file.save(versions[i % versions.size()]).saved; ++i) {
        }
    }
    std::_Exit(1);
}

} // namespace

TEST_CASE("100 kills during saves never leave a damaged file or backup") {
    std::vector<std::string> versions;
    for (const std::int32_t side : {400, 100, 250}) {
        versions.push_back(
            io::write_map({random_scenario(1, {.min_side = side, .max_side = side})}));
    }
    const TempFolder folder;
    const auto file = folder.write("map.json", versions[1]);
    folder.write("map.json.bak", versions[2]);
    const auto one_save = [&] {
        const auto start = std::chrono::steady_clock::now();
        editor::TrackedFile{file}.save(versions[0], editor::OnConflict::overwrite);
        return std::chrono::steady_clock::now() - start;
    }();

    Dice dice{100};
    for (int kill = 0; kill < 100; ++kill) {
        std::array<int, 2> started{};
        REQUIRE(::pipe(started.data()) == 0);
        const pid_t saver = ::fork();
        REQUIRE(saver >= 0);
        if (saver == 0) {
            save_for_ever(file, versions, started[1]);
        }
        ::close(started[1]);
        char signal = 0;
        CHECK(::read(started[0], &signal, 1) == 1);
        ::close(started[0]);
        std::this_thread::sleep_for(one_save * dice.between(0, 300) / 100);
        ::kill(saver, SIGKILL);
        int status = 0;
        ::waitpid(saver, &status, 0);
        CHECK(WIFSIGNALED(status));
        CHECK(std::ranges::count(versions, contents_of(file)) == 1);
        CHECK(std::ranges::count(versions, contents_of(os::backup_of(file))) == 1);
    }
    // Each kill between a temporary file's creation and its rename leaves that file behind.
    const auto mid_write =
        std::distance(std::filesystem::directory_iterator{folder.path()}, {}) - 2;
    MESSAGE(mid_write, " of the kills came in the middle of a write");
    CHECK(mid_write > 0);
}

} // namespace rangelab::test

#endif
