#include "support/places.hpp"
#include "support/printing.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/os/file_lock.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <iterator>

namespace rangelab::test {

TEST_CASE("what is written is read back, under any name") {
    const TempFolder folder;
    const auto file = folder.path() / os::path_from_utf8("Θερμοπύλες – карта é.json");
    const std::string bytes = std::string{"a\0b\r\n", 5} + std::string(200'000, 'x');
    os::write_file_atomically(file, "old");
    os::write_file_atomically(file, bytes);
    CHECK(os::read_file(file, bytes.size()) == bytes);
    CHECK(os::to_utf8(file.filename()) == "Θερμοπύλες – карта é.json");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("a failure names the file and the cause") {
    const TempFolder folder;
    const auto file = folder.write("five", "12345");
    CHECK_THROWS_WITH_AS(os::read_file(file, 4),
                         doctest::Contains("five: cannot read: it is larger than the limit of 4"),
                         Error);
    CHECK_THROWS_WITH_AS(os::read_file(folder.path() / "absent", 4),
                         doctest::Contains("absent: cannot read: "), Error);
    CHECK_THROWS_AS(os::read_file(folder.path(), 4), Error);
    CHECK_THROWS_AS(os::write_file_atomically(folder.path(), ""), Error);
    CHECK_THROWS_WITH_AS(os::write_file_atomically(folder.path() / "absent" / "map", ""),
                         doctest::Contains("map: cannot write: "), Error);
    CHECK_THROWS_WITH_AS(os::create_folders(file / "below"),
                         doctest::Contains("below: cannot create the folder: "), Error);
}

TEST_CASE("a stamp follows its file") {
    const TempFolder folder;
    const auto file = folder.path() / "map";
    CHECK_FALSE(os::stamp_of(file));
    CHECK_FALSE(os::stamp_of(folder.path()));
    os::write_file_atomically(file, "a");
    const auto first = os::stamp_of(file);
    CHECK((first && first == os::stamp_of(file)));
    os::write_file_atomically(file, "ab");
    CHECK((first != os::stamp_of(file)));
}

TEST_CASE("a lock has one holder at a time") {
    const TempFolder folder;
    const auto file = folder.path() / "lock";
    auto held = os::FileLock::try_acquire(file);
    REQUIRE(held);
    CHECK_FALSE(os::FileLock::try_acquire(file));
    held.reset();
    CHECK(os::FileLock::try_acquire(file));
    CHECK_THROWS_AS(os::FileLock::try_acquire(file / "below"), Error);
}

} // namespace rangelab::test
