#pragma once

#include <rangelab/io/map.hpp>

#include <optional>
#include <string>
#include <vector>

namespace rangelab::io {

/// One of a rulebook's maps.
struct GameMap {
    std::string name{}; ///< As the rulebook lists it: "chapters/01.json".
    std::string path{}; ///< Of its file; absolute.
    std::optional<Map> map{};
    std::string error{}; ///< Why there is no `map`; it names the file.
    std::vector<std::string> warnings{};

    friend bool operator==(const GameMap&, const GameMap&) = default;
};

/// A rulebook and its maps, in its order, each read through it.
struct Game {
    std::string path{}; ///< Of the rulebook's file; absolute.
    Rulebook rulebook{};
    std::vector<GameMap> maps{};

    friend bool operator==(const Game&, const Game&) = default;
};

} // namespace rangelab::io
