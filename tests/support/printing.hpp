#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/cost.hpp>
#include <rangelab/board/ids.hpp>

#include <doctest/doctest.h>

#include <ostream>

/// Include this in place of doctest, so that a failed check shows its values.
namespace rangelab {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << to_string(cell);
}
inline std::ostream& operator<<(std::ostream& out, Cost cost) {
    return out << to_string(cost);
}
template <class Kind> std::ostream& operator<<(std::ostream& out, const Id<Kind>& id) {
    return out << id.text();
}

} // namespace rangelab
