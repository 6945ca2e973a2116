#include <rangelab/io/expectation.hpp>

#include <fmt/core.h>

namespace rangelab::io {
namespace {

std::string expected_place(const Expectation& expectation) {
    if (expectation.is_about_cell()) {
        return to_string(expectation.at);
    }
    return expectation.region.empty() ? expectation.unit.text() : expectation.region.text();
}

/// "knight can", "no red cavalry can".
std::string expected_movers(const Expectation& expectation) {
    const bool reaches = expectation.kind == ExpectationKind::reach;
    if (!expectation.is_about_group()) {
        return expectation.unit.text() + (reaches ? " can" : " cannot");
    }
    const char* const how_many = expectation.every ? "every" : "some";
    return fmt::format("{} {}{}{} can", reaches ? how_many : "no", expectation.team.text(),
                       expectation.team.empty() ? "" : " ",
                       expectation.profile.empty() ? "unit" : expectation.profile.text());
}

std::string expected_variant(const VariantId& variant) {
    if (variant.empty()) {
        return "";
    }
    return variant.text() == every_variant ? " in every variant" : " in " + variant.text();
}

} // namespace

std::string describe(const Expectation& expectation) {
    const std::string place = expected_place(expectation);
    if (expectation.kind == ExpectationKind::safe) {
        return fmt::format("{} is safe from {}{}", place, expectation.team.text(),
                           expected_variant(expectation.variant));
    }
    const bool reaches = expectation.kind == ExpectationKind::reach;
    std::string text = fmt::format("{} reach {}", expected_movers(expectation), place);
    if (expectation.turns > Turn{}) {
        text += fmt::format(" within {} turns", expectation.turns.number);
    }
    if (reaches && expectation.cost) {
        text += " at cost " + to_string(*expectation.cost);
    }
    return text + expected_variant(expectation.variant);
}

} // namespace rangelab::io
