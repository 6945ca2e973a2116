#include <rangelab/os/places.hpp>

#include "native.hpp"

#include <rangelab/os/paths.hpp>

namespace rangelab::os {

std::vector<Place> places() {
    std::vector<Place> found;
    if (const std::filesystem::path home = home_folder(); !home.empty()) {
        found.push_back({"Home", home});
        for (const char* name : {"Desktop", "Documents", "Downloads"}) {
            found.push_back({name, home / name});
        }
    }
    for (const std::filesystem::path& drive : drives()) {
        found.push_back({to_utf8(drive.has_filename() ? drive.filename() : drive), drive});
    }
    std::erase_if(found, [](const Place& place) {
        std::error_code unreadable;
        return !std::filesystem::is_directory(place.folder, unreadable);
    });
    return found;
}

} // namespace rangelab::os
