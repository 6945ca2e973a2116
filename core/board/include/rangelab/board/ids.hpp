#pragma once

#include <algorithm>
#include <compare>
#include <functional>
#include <string>
#include <utility>

namespace rangelab {

/// A name that the designer chose, in UTF-8. `Kind` keeps a unit's name from passing as a team's.
template <class Kind> class Id {
public:
    Id() = default;
    explicit Id(std::string text) : text_{std::move(text)} {}

    const std::string& text() const { return text_; }
    bool empty() const { return text_.empty(); }

    friend auto operator<=>(const Id&, const Id&) = default;

private:
    std::string text_;
};

using TerrainId = Id<struct Terrain>;
using Tag = Id<struct TerrainTag>;
using UnitTag = Id<struct UnitTagKind>;
using EdgeTypeId = Id<struct EdgeType>;
using ProfileId = Id<struct Profile>;
using UnitId = Id<struct Unit>;
using TeamId = Id<struct Team>;

/// The entry of a table (units, profiles, terrains...) with this id, or null. O(entries).
template <class Table, class Kind> auto* find_by_id(Table& table, const Id<Kind>& id) {
    const auto found =
        std::find_if(table.begin(), table.end(), [&](const auto& entry) { return entry.id == id; });
    return found == table.end() ? nullptr : &*found;
}

} // namespace rangelab

template <class Kind> struct std::hash<rangelab::Id<Kind>> {
    std::size_t operator()(const rangelab::Id<Kind>& id) const noexcept {
        return std::hash<std::string>{}(id.text());
    }
};
