#include "support/places.hpp"

#include <fstream>
#include <random>

namespace rangelab::test {

namespace fs = std::filesystem;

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
