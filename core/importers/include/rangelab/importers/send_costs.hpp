#pragma once

#include <rangelab/io/map.hpp>

#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

/// Writing a map's costs back into the Godot TileSet or Tiled tileset that they came from.
namespace rangelab::importers {

struct SentCost {
    TerrainId terrain{};
    ProfileId profile{}; ///< Empty for the terrain's own cost.
    Cost from{};
    Cost to{};
};

/// "forest for cavalry from 3 to 2".
std::string describe(const SentCost& cost);

/// For showing; a long line is cut down to what is around the change.
struct ChangedLine {
    std::size_t number = 0; ///< From 1, in the old text.
    std::string before{};   ///< Empty for a line that is new.
    std::string after{};
};

struct FilePatch {
    std::filesystem::path file{};
    std::string old_text{};
    std::string new_text{};
    std::vector<ChangedLine> lines{};
};

struct CostDelivery {
    std::vector<SentCost> costs{};
    std::vector<FilePatch> files{};
    std::vector<std::string> left_out{}; ///< What differs but is not sent, each with the reason.
    io::SourceLink link{};               ///< For the map's `source`, once the files are written.
};

/// Works out what to write, and writes nothing. Every tile of a terrain gets its cost, whether the
/// level uses that tile or not. A cost is sent only if importing the changed text gives it back and
/// changes no other cell's. Throws `Error` if the map has no source, or that cannot be read.
/// Imports the source twice, and once more for each cost if some fail that test.
CostDelivery plan_delivery(const io::Map& map, const std::stop_token& cancel = {});

/// Writes each file as `write_with_backup` does. Throws `Error`, with all of them as they were, if
/// one has changed since the plan was made or cannot be written.
void deliver(const CostDelivery& delivery);

} // namespace rangelab::importers
