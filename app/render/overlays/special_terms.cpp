#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>

namespace rangelab::render {
namespace {

constexpr Rgba transition_ink = rgb(0x6b4a1f);

/// Null unless cells are large enough for marks on them.
const StepRules* rules_to_mark(const Easel& easel) {
    const MeasuredRange* range = easel.shown(Overlay::range, easel.readings.range);
    return range && easel.fits_figures() ? &range->mover.step_rules : nullptr;
}

/// A track across the side for a price, and a bar along it for a step that is barred or the last.
/// Each lies on the half that is entered, since a transition may hold one way only.
void mark_transition(const Painter& painter, Cell from, Cell to, const Transition& transition) {
    const Point start = painter.centre(from);
    const Point end = painter.centre(to);
    const float width = painter.sized(0.05F, 1, 5);
    if (transition.cost && transition.cost->is_finite()) {
        painter.list().polyline({between(start, end, 0.5F), end}, transition_ink.faded(0.7F),
                                width);
    }
    if (transition.ends_move || transition.cost == Cost::blocked()) {
        const Point middle = between(start, end, 0.57F);
        const Point half = right_of(end - start) * 0.2F;
        painter.list().polyline({middle - half, middle + half},
                                transition.cost == Cost::blocked() ? ink::dark : ink::halt,
                                width * 1.4F);
    }
}

} // namespace

void draw_transitions(Easel& easel) {
    const StepRules* rules = rules_to_mark(easel);
    if (!rules ||
        detail::resolve_profile(rules->scenario(), rules->profile()).transitions.empty()) {
        return;
    }
    bool any_priced = false;
    bool any_ends = false;
    bool any_barred = false;
    for (const Cell to : easel.tinter.area()) {
        for (const Cell from : neighbours(easel.painter.grid(), to)) {
            const bool is_step = share_side(easel.painter.grid(), from, to) &&
                                 rules->scenario().board.bounds().contains(from) &&
                                 rules->ground_cost(from).is_finite() &&
                                 rules->ground_cost(to).is_finite();
            if (const Transition* found = is_step ? rules->transition_between(from, to) : nullptr) {
                mark_transition(easel.painter, from, to, *found);
                any_barred = any_barred || found->cost == Cost::blocked();
                any_priced = any_priced || found->cost.value_or(Cost::blocked()).is_finite();
                any_ends = any_ends || found->ends_move;
            }
        }
    }
    for (const auto& [shows, color, label] :
         {std::tuple{any_priced, transition_ink, "Step with its own price"},
          std::tuple{any_ends, ink::halt, "Step that ends the move"},
          std::tuple{any_barred, ink::dark, "Step that is barred"}}) {
        if (shows) {
            easel.legend.push_back({LegendEntry::Kind::line, color, label});
        }
    }
}

void draw_meetings(Easel& easel) {
    const StepRules* rules = rules_to_mark(easel);
    if (!rules) {
        return;
    }
    const Snapshot snapshot = rules->snapshot();
    const Painter& painter = easel.painter;
    bool any_open = false;
    bool any_closed = false;
    for (std::size_t position = 0; position < snapshot.scenario().occupancy.units.size();
         ++position) {
        const auto unit = static_cast<UnitIndex>(position);
        const bool is_met = painter.shows(snapshot.unit(unit).at) && rules->sees(unit) &&
                            rules->relation_to(unit) != Relation::self;
        const Meeting* meeting = is_met ? rules->meeting_with(unit) : nullptr;
        if (!meeting || !meeting->passage) {
            continue;
        }
        const Body body = snapshot.body(unit);
        const bool blocks = meeting->passage == Passage::block;
        (blocks ? any_closed : any_open) = true;
        draw_badge(easel.list,
                   painter.centre(body) +
                       Point{0.28F, 0.28F} * (painter.cell_size() * token_span(body)),
                   painter.cell_size() * 0.38F, blocks ? glyph::ban : glyph::exchange,
                   blocks ? ink::bad : ink::good);
    }
    if (any_open) {
        easel.legend.push_back({LegendEntry::Kind::disc, ink::good, "Lets this unit by"});
    }
    if (any_closed) {
        easel.legend.push_back({LegendEntry::Kind::disc, ink::bad, "Stops this unit"});
    }
}

} // namespace rangelab::render
