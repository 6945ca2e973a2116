#pragma once

#include "cli/command.hpp"

#include <rangelab/importers/open_map.hpp>

namespace rangelab::cli {

/// The options that say how to read another tool's map. `map_options` includes them.
Options import_options();
/// `mapping`, or the one that `--mapping` names, with the corrections of the other options.
io::ImportMapping corrected(io::ImportMapping mapping, const Arguments& arguments);

} // namespace rangelab::cli
