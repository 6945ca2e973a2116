#pragma once

#include "cli/command.hpp"

#include <rangelab/analysis/comparison.hpp>
#include <rangelab/io/json_writer.hpp>

namespace rangelab::cli {

/// One side of a comparison, and the options that it is loaded with.
struct DiffSide {
    std::filesystem::path file;
    Arguments arguments;
};

/// `diff` for rulebooks. Maps are matched by the names under which they are listed.
ExitStatus diff_games(const DiffSide& before, const DiffSide& after, const Console& console);

io::Json unit_diffs_json(const std::vector<analysis::UnitDiff>& units);

} // namespace rangelab::cli
