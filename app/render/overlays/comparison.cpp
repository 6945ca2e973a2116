#include "render/overlays/layers.hpp"

#include "render/pen.hpp"

namespace rangelab::render {
namespace {

/// In the order of `analysis::Shift`. Better is teal and worse is orange.
constexpr std::array shift_colors{rgb(0x00866e), rgb(0xd93d12), rgb(0x8ff0dc), rgb(0xffb866)};

/// "−1.5", or the turns if they differ.
std::string change_text(Reach before, Reach after) {
    if (before.turn != after.turn) {
        return "T" + std::to_string(after.turn.number);
    }
    return after.cost > before.cost ? "+" + short_cost(after.cost - before.cost)
                                    : "−" + short_cost(before.cost - after.cost);
}

} // namespace

void draw_comparison(Easel& easel) {
    const analysis::RangeDiff* diff = easel.readings.comparison.get();
    if (!diff) {
        return;
    }
    using analysis::Shift;
    const Spot spot = easel.claim_spot(Spot::top_left);
    diff->cells.for_each_in(easel.tinter.area(), [&](Cell cell, const analysis::CellShift& change) {
        easel.frame(cell, shift_colors[static_cast<std::size_t>(change.shift)]);
        if (!easel.fits_figures()) {
            return;
        }
        if (change.shift == Shift::gained || change.shift == Shift::lost) {
            const std::string_view sign =
                change.shift == Shift::gained ? glyph::plus : glyph::cross;
            easel.figure(cell, spot, std::string{sign}, Font::icons);
        } else if (change.before && change.after) {
            easel.figure(cell, spot, change_text(*change.before, *change.after));
        }
    });
    const std::array counts{diff->counts.gained, diff->counts.lost, diff->counts.cheaper,
                            diff->counts.dearer};
    for (std::size_t shift = 0; shift < counts.size(); ++shift) {
        easel.legend.push_back({LegendEntry::Kind::frame, shift_colors[shift],
                                std::to_string(counts[shift]) + " " +
                                    std::string{names_of(std::type_identity<Shift>{})[shift]}});
    }
}

} // namespace rangelab::render
