#pragma once

#include <rangelab/io/map.hpp>

/// A map's tables, and which parts of them come from its rulebook. All are O(table entries).
namespace rangelab::io {

/// Those in effect. Of the rules, those that are not at their default.
Tables tables_of(const Map& map);

/// What the map's file states: everything, less what is left to its rulebook.
Tables own_tables(const Map& map);

/// Puts them in effect, with the default profile if they have none. The tiles keep their numbers.
void set_tables(Map& map, Tables tables);

/// The same map with no need of its rulebook.
Map whole(Map map);

/// The map's scenario under one of its variants, or as it is for the empty id. Throws `Error` for
/// an unknown one, naming the nearest.
Scenario scenario_under(const Map& map, const VariantId& variant);

} // namespace rangelab::io
