#include "support/places.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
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

} // namespace rangelab::test
