#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

struct MismatchLook {
    Rgba tint;
    std::string_view label;
};

/// In the order of `analysis::MismatchKind`. Counts that differ look as costs do.
constexpr auto mismatch_looks = std::to_array<MismatchLook>({
    {rgb(0xe8491d).faded(0.78F), "Only in the game"},
    {rgb(0x5b2fb0).faded(0.75F), "Only here"},
    {rgb(0xffd24a).faded(0.85F), "Numbers differ (game ≠ here)"},
    {rgb(0x9ff0e0).faded(0.85F), "Stopping differs"},
});

Rgba mismatch_tint(analysis::MismatchKind kind) {
    using enum analysis::MismatchKind;
    return mismatch_looks[static_cast<std::size_t>(kind == count ? cost : kind)].tint;
}

std::string mismatch_side(const std::optional<analysis::DumpedCell>& side) {
    const std::optional<Cost> figure = side ? figure_of(*side) : std::nullopt;
    if (!figure) {
        return side ? "+" : "–";
    }
    return short_cost(*figure);
}

std::string mismatch_text(const analysis::Mismatch& mismatch) {
    const auto& [kind, game, ours] = mismatch;
    if (kind == analysis::MismatchKind::stop) {
        return "stop?";
    }
    return game && ours && game->turn != ours->turn
               ? "turn?"
               : mismatch_side(game) + "≠" + mismatch_side(ours);
}

} // namespace

void draw_mismatches(Easel& easel) {
    if (!easel.readings.mismatches) {
        return;
    }
    const Spot spot = easel.claim_spot(Spot::top_left);
    easel.readings.mismatches->for_each_in(
        easel.tinter.area(), [&](Cell cell, const analysis::Mismatch& mismatch) {
            const Rgba tint = mismatch_tint(mismatch.kind);
            easel.tinter.shade(cell, tint);
            if (easel.fits_figures()) {
                easel.figure(cell, spot, mismatch_text(mismatch), tint);
            }
        });
    for (const MismatchLook& look : mismatch_looks) {
        easel.legend.push_back({LegendEntry::Kind::fill, look.tint, std::string{look.label}});
    }
}

} // namespace rangelab::render
