#pragma once

#include <rangelab/io/map.hpp>

namespace rangelab::importers {

/// What a later import will compare its source with, if `scenario` is what this one gave.
io::ImportRecord record_of(const Scenario& scenario);

/// Whether other tools' files show this object. The rest are only ever carried along.
inline bool is_shown_in_source(const Object& object) {
    return object.kind == ObjectKind::blocker || object.kind == ObjectKind::door;
}

} // namespace rangelab::importers
