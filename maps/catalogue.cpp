#include "maps/catalogue.hpp"

#include <algorithm>
#include <array>

namespace rangelab::embedded {
std::string_view map_river_crossing();
} // namespace rangelab::embedded

namespace rangelab::maps {

std::span<const ShippedMap> catalogue() {
    using namespace embedded;
    static const std::array shipped{
        ShippedMap{"river-crossing", "River crossing", false, map_river_crossing()},
    };
    return shipped;
}

const ShippedMap* find_shipped(std::string_view id) {
    const std::span<const ShippedMap> shipped = catalogue();
    const auto found = std::ranges::find(shipped, id, &ShippedMap::id);
    return found == shipped.end() ? nullptr : &*found;
}

} // namespace rangelab::maps
