#pragma once

namespace rangelab::analysis {

/// The first number in [`low`, `high`) of which `holds` is true, or `high`. Once true it must stay
/// true for every greater number.
template <class Number, class Holds> Number first_where(Number low, Number high, Holds holds) {
    while (low < high) {
        const Number middle = low + (high - low) / 2;
        if (holds(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return high;
}

} // namespace rangelab::analysis
