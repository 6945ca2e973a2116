#include "render/view.hpp"

namespace rangelab::render {
namespace {

constexpr OverlayInfo overlay_entry(Overlay overlay, std::string_view label,
                                    std::string_view help) {
    return {overlay, names_of(std::type_identity<Overlay>{})[static_cast<std::size_t>(overlay)],
            label, help};
}

constexpr std::array all_overlays{
    overlay_entry(Overlay::range, "Range",
                  "Where the unit can go. Striped cells can be crossed but not stopped on."),
    overlay_entry(Overlay::costs, "Costs", "What each cell in range costs to reach."),
    overlay_entry(Overlay::arrows, "Arrows", "Which cell each cell is reached from."),
    overlay_entry(Overlay::field, "Field", "What every cell would cost with no limit on the move."),
    overlay_entry(Overlay::route, "Route",
                  "The cheapest way to the target, with its running cost."),
    overlay_entry(Overlay::explain, "Why not",
                  "What keeps the unit from the target, and the way it would have taken."),
    overlay_entry(Overlay::attack, "Attack", "What the unit can strike after moving."),
    overlay_entry(Overlay::firing, "Firing", "What the unit can strike from where it stands."),
    overlay_entry(Overlay::zone, "Zone", "The enemies' zones of control."),
    overlay_entry(Overlay::danger, "Danger",
                  "How many enemies can strike each cell, and where it is safe to stop."),
    overlay_entry(Overlay::influence, "Influence",
                  "Which team gets to each cell first, and the front line."),
    overlay_entry(Overlay::best, "Best", "The stopping cells that a simple AI would pick."),
    overlay_entry(Overlay::mobility, "Mobility",
                  "How many cells the unit's profile could reach from each cell."),
    overlay_entry(Overlay::heights, "Heights", "The level of each cell, as a number."),
    overlay_entry(Overlay::expectations, "Checks", "Whether each pinned check holds."),
    overlay_entry(Overlay::danger_outline, "Danger outline",
                  "A line round all that enemies can strike, which leaves the ground as it is."),
    overlay_entry(Overlay::names, "Names", "Each unit's name."),
};
static_assert(all_overlays.size() == names_of(std::type_identity<Overlay>{}).size());

} // namespace

std::span<const OverlayInfo> overlay_table() {
    return all_overlays;
}

} // namespace rangelab::render
