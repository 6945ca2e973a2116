#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

struct MismatchLook {
    Rgba color;
    std::string_view label;
};

/// In the order of `analysis::MismatchKind`. Counts that differ look as costs do.
constexpr auto mismatch_looks = std::to_array<MismatchLook>({
    {rgb(0xe8491d), "Only in the game"},
    {rgb(0x5b2fb0), "Only here"},
    {rgb(0xffd24a), "Numbers differ (game ≠ here)"},
    {rgb(0x9ff0e0), "Stopping differs"},
});

Rgba mismatch_color(analysis::MismatchKind kind) {
    using enum analysis::MismatchKind;
    return mismatch_looks[static_cast<std::size_t>(kind == count ? cost : kind)].color;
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
            easel.frame(cell, mismatch_color(mismatch.kind));
            if (easel.fits_figures()) {
                easel.figure(cell, spot, mismatch_text(mismatch));
            }
        });
    for (const MismatchLook& look : mismatch_looks) {
        easel.legend.push_back({LegendEntry::Kind::frame, look.color, std::string{look.label}});
    }
}

} // namespace rangelab::render
