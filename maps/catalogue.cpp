#include "maps/catalogue.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/io/map_file.hpp>

#include <algorithm>
#include <array>

namespace rangelab::embedded {
std::string_view map_river_crossing();
std::string_view map_four_way();
std::string_view map_fire_emblem();
std::string_view map_advance_wars();
std::string_view map_wesnoth();
std::string_view map_civilization();
std::string_view map_d20();
std::string_view map_x_com();
std::string_view map_height_tactics();
std::string_view map_dungeon();
std::string_view map_swamp_or_road();
std::string_view map_ally_corridor();
std::string_view map_holes();
std::string_view map_diagonal_squeeze();
std::string_view map_zones();
std::string_view map_several_turns();
std::string_view map_portals();
std::string_view map_danger();
std::string_view map_tour();
std::string_view map_large_units();
std::string_view map_ambush();
std::string_view level_outpost();
} // namespace rangelab::embedded

namespace rangelab::maps {

std::span<const ShippedMap> catalogue() {
    using namespace embedded;
    static const std::array shipped{
        ShippedMap{"river-crossing", "River crossing", false, map_river_crossing()},
        ShippedMap{"four-way", "Plain four-way", true, map_four_way()},
        ShippedMap{"fire-emblem", "Fire Emblem style", true, map_fire_emblem()},
        ShippedMap{"advance-wars", "Advance Wars style", true, map_advance_wars()},
        ShippedMap{"wesnoth", "Wesnoth style", true, map_wesnoth()},
        ShippedMap{"civilization", "Civilization style", true, map_civilization()},
        ShippedMap{"d20", "d20 tabletop", true, map_d20()},
        ShippedMap{"x-com", "X-COM style", true, map_x_com()},
        ShippedMap{"height-tactics", "Height tactics", true, map_height_tactics()},
        ShippedMap{"dungeon", "Dungeon board game", true, map_dungeon()},
        ShippedMap{"swamp-or-road", "Swamp or road", false, map_swamp_or_road()},
        ShippedMap{"ally-corridor", "Allies in a corridor", false, map_ally_corridor()},
        ShippedMap{"holes", "Holes in the board", false, map_holes()},
        ShippedMap{"diagonal-squeeze", "Diagonal squeeze", false, map_diagonal_squeeze()},
        ShippedMap{"zones", "Zones of control", false, map_zones()},
        ShippedMap{"several-turns", "Counting turns", false, map_several_turns()},
        ShippedMap{"portals", "Portals and ledges", false, map_portals()},
        ShippedMap{"danger", "Reading the danger", false, map_danger()},
        ShippedMap{"large-units", "Large units", false, map_large_units()},
        ShippedMap{"ambush", "Ambush", false, map_ambush()},
        ShippedMap{"tour", "A tour of Rangelab", false, map_tour()},
    };
    return shipped;
}

const ShippedMap* find_shipped(std::string_view id) {
    const std::span<const ShippedMap> shipped = catalogue();
    const auto found = std::ranges::find(shipped, id, &ShippedMap::id);
    return found == shipped.end() ? nullptr : &*found;
}

io::Map shipped_map(std::string_view id) {
    const ShippedMap* shipped = find_shipped(id);
    if (shipped == nullptr) {
        throw Error{"there is no built-in map called " + detail::in_quotes(id)};
    }
    return io::read_map(shipped->text, shipped->id).map;
}

std::string_view sample_level() {
    return embedded::level_outpost();
}

} // namespace rangelab::maps
