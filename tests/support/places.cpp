#include "support/places.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace rangelab::test {

namespace fs = std::filesystem;

fs::path in_source(std::string_view relative) {
    return fs::path{RANGELAB_SOURCE_DIR} / relative;
}

std::optional<fs::path> corpus() {
    const char* folder = std::getenv("RANGELAB_CORPUS");
    if (folder == nullptr || *folder == '\0') {
        MESSAGE("SKIPPED: RANGELAB_CORPUS is not set");
        return std::nullopt;
    }
    return folder;
}

std::string contents_of(const fs::path& file) {
    const std::ifstream stream{file, std::ios::binary};
    REQUIRE_MESSAGE(stream.is_open(), file.string());
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

TempFolder::TempFolder() {
    std::random_device entropy;
    do {
        path_ = fs::temp_directory_path() / ("rangelab-test-" + std::to_string(entropy()));
    } while (!fs::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const fs::path& name, std::string_view bytes) const {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

} // namespace rangelab::test
