#pragma once

#include <rangelab/io/map.hpp>

namespace rangelab::importers {

/// What a later import will compare its source with, if `map` is what this one gave.
io::ImportRecord record_of(const io::Map& map);

/// The map that the last import gave, without its source; nothing if release 1 made the record, or
/// has changed it since.
std::optional<io::Map> recorded_map(const io::ImportRecord& record);

/// Whether other tools' files show this object. The rest are only ever carried along.
inline bool is_shown_in_source(const Object& object) {
    return object.kind == ObjectKind::blocker || object.kind == ObjectKind::door;
}

} // namespace rangelab::importers
