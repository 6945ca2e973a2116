#pragma once

#include <rangelab/board/rules.hpp>

namespace rangelab::detail {

/// Whether a step that takes a turn's spending from `before` to `after` fits `budget`.
constexpr bool affords(LastStep rule, Cost budget, Cost before, Cost after) {
    return rule == LastStep::any ? before < budget : after <= budget;
}

} // namespace rangelab::detail
