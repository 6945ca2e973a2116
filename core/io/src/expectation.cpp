#include <rangelab/io/expectation.hpp>

#include <fmt/core.h>

namespace rangelab::io {

std::string describe(const Expectation& expectation) {
    const std::string cell = to_string(expectation.at);
    if (expectation.kind == ExpectationKind::safe) {
        return fmt::format("{} is safe from {}", cell, expectation.team.text());
    }
    const bool reaches = expectation.kind == ExpectationKind::reach;
    std::string text =
        fmt::format("{} {} reach {}", expectation.unit.text(), reaches ? "can" : "cannot", cell);
    if (expectation.turns > Turn{}) {
        text += fmt::format(" within {} turns", expectation.turns.number);
    }
    if (reaches && expectation.cost) {
        text += " at cost " + to_string(*expectation.cost);
    }
    return text;
}

} // namespace rangelab::io
