#pragma once

#include <rangelab/io/map.hpp>

#include <string>
#include <vector>

/// A preset is a shipped map taken for its grid, terrains, edge types, profiles and rules.
namespace rangelab::edits {

struct PresetOptions {
    bool take_grid = true; ///< One hex layout is never swapped for another.
    /// Units of a profile that the preset lacks take its first.
    bool drop_other_profiles = false;

    friend bool operator==(PresetOptions, PresetOptions) = default;
};

/// Replaces the rules and transitions, and merges the preset's tables into the map's by id: a
/// terrain or edge type of both takes the preset's behaviour and keeps its looks, and a profile is
/// replaced whole.
void apply_preset(io::Map& map, const Scenario& preset, PresetOptions options);

/// What applying it would do, a sentence at a time.
std::vector<std::string> preset_effects(const io::Map& map, const Scenario& preset,
                                        PresetOptions options);

} // namespace rangelab::edits
