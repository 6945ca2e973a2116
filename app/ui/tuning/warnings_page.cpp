#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <fmt/core.h>

namespace rangelab::ui {

void draw_warnings_page(editor::Checks& checks) {
    constexpr std::size_t most_rows = 300; // Long lists would cost more than the rest of the frame.
    if (checks.is_resting()) {
        note("Warnings rest while the board shows as one team knows it.");
        return;
    }
    const auto findings = checks.findings();
    if (!findings || findings->empty()) {
        note(findings ? "Nothing looks amiss." : "Reading the map...");
        return;
    }
    for (std::size_t position = 0; position < std::min(findings->size(), most_rows); ++position) {
        const analysis::Finding& finding = (*findings)[position];
        const Scope scope{position};
        const bool mild = finding.kind == analysis::LintKind::unused_terrain;
        if (wrapped_choice(mild ? icon::info : icon::warning,
                           mild ? colors().faint : render::ink::zone, finding.message) &&
            finding.at) {
            checks.show_cell(*finding.at);
        }
    }
    if (findings->size() > most_rows) {
        note(fmt::format("And {} more, which the check command prints.",
                         findings->size() - most_rows));
    }
}

} // namespace rangelab::ui
