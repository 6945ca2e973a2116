#pragma once

#include <rangelab/board/scenario.hpp>
#include <rangelab/io/expectation.hpp>
#include <rangelab/io/named_region.hpp>
#include <rangelab/io/rulebook.hpp>
#include <rangelab/io/saved_scene.hpp>
#include <rangelab/io/source_link.hpp>

#include <optional>
#include <string>
#include <vector>

namespace rangelab::io {

/// Everything in a map file. Plain data; copying does not depend on the board's area.
struct Map {
    Scenario scenario{}; ///< As it is in effect: the rulebook's tables with the map's over them.
    std::string name{};
    std::string caption{}; ///< A sentence or two on what the map shows.
    std::vector<Expectation> expectations{};
    std::vector<SavedScene> scenes{};
    std::optional<SourceLink> source{}; ///< Where the ground was imported from.
    std::string schema{}; ///< The `$schema` key, which text editors use for completion.
    Meta meta{};
    std::vector<NamedRegion> regions{};
    std::vector<Variant> variants{}; ///< The rulebook's and the map's own; none is in effect.
    std::optional<RulebookLink> rulebook{};

    friend bool operator==(const Map&, const Map&) = default;
};

/// A map that `find_error` accepts, and what was odd about it.
struct LoadedMap {
    Map map{};
    std::vector<std::string> warnings{}; ///< For the user; each names the file and the place.
};

} // namespace rangelab::io
