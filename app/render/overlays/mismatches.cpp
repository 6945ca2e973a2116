#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

struct MismatchLook {
    Rgba tint;
    std::string_view label;
};

/// In the order of `analysis::MismatchKind`.
constexpr auto mismatch_looks = std::to_array<MismatchLook>({
    {rgb(0xe8491d).faded(0.78F), "Only in the game"},
    {rgb(0x5b2fb0).faded(0.75F), "Only here"},
    {rgb(0xffd24a).faded(0.85F), "Costs differ (game ≠ here)"},
    {rgb(0x9ff0e0).faded(0.85F), "Stopping differs"},
});

std::string mismatch_text(const analysis::Mismatch& mismatch) {
    if (mismatch.kind == analysis::MismatchKind::stop) {
        return "stop?";
    }
    const std::string game = mismatch.game ? short_cost(mismatch.game->cost) : "–";
    return game + "≠" + (mismatch.ours ? short_cost(mismatch.ours->cost) : "–");
}

} // namespace

void draw_mismatches(Easel& easel) {
    if (!easel.readings.mismatches) {
        return;
    }
    const Spot spot = easel.claim_spot(Spot::top_left);
    easel.readings.mismatches->for_each_in(
        easel.tinter.area(), [&](Cell cell, const analysis::Mismatch& mismatch) {
            const Rgba tint = mismatch_looks[static_cast<std::size_t>(mismatch.kind)].tint;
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
