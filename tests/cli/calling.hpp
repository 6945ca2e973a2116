#pragma once

#include "cli/command_line.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"

#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/paths.hpp>

#include <sstream>

namespace rangelab::test {

/// What one call of the command line did.
struct Call {
    int status = 0;
    std::string out;
    std::string err;
};

inline Call call(std::vector<std::string> words) {
    std::ostringstream out;
    std::ostringstream err;
    const cli::ExitStatus status = cli::run(std::move(words), {out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

/// Saves the scenario as a map file, and gives its path as a command-line word.
inline std::string saved(const TempFolder& folder, const Scenario& scenario,
                         const std::filesystem::path& name = "map.json") {
    return os::to_utf8(folder.write(name, io::write_map({.scenario = scenario})));
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace rangelab::test
