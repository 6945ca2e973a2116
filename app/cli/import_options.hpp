#pragma once

#include "cli/command.hpp"

#include <rangelab/importers/open_map.hpp>

namespace rangelab::cli {

/// The options that say how to read another tool's map. `map_options` includes them.
Options import_options();
importers::OpenOptions open_options(const Arguments& arguments);

} // namespace rangelab::cli
