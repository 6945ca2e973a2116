#ifdef _WIN32

#include "support/places.hpp"

#include <rangelab/base/error.hpp>
#include <rangelab/os/files.hpp>

#include <doctest/doctest.h>

#include <windows.h>

#include <thread>

namespace rangelab::test {

static HANDLE hold_as_a_scanner(const std::filesystem::path& file, DWORD sharing) {
    const HANDLE held =
        CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    REQUIRE(held != INVALID_HANDLE_VALUE);
    return held;
}

TEST_CASE("a save waits for a scanner to let go of the file") {
    const TempFolder folder;
    const std::filesystem::path file = folder.path() / "map.json";
    // The first refuses the right to write, and the second only the replacement.
    for (const int sharing : {FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE}) {
        os::write_file_atomically(file, "old");
        const std::jthread scanner{[held = hold_as_a_scanner(file, static_cast<DWORD>(sharing))] {
            Sleep(200);
            CloseHandle(held);
        }};
        os::write_file_atomically(file, "new");
        CHECK(contents_of(file) == "new");
    }
}

TEST_CASE("a save gives up on a file that stays held, and leaves it whole") {
    const TempFolder folder;
    const std::filesystem::path file = folder.path() / "map.json";
    os::write_file_atomically(file, "old");
    const HANDLE held = hold_as_a_scanner(file, FILE_SHARE_READ | FILE_SHARE_WRITE);
    CHECK_THROWS_WITH_AS(os::write_file_atomically(file, "new"), doctest::Contains("map.json"),
                         Error);
    CloseHandle(held);
    CHECK(contents_of(file) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

} // namespace rangelab::test

#endif
