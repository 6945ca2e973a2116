#pragma once

#include <rangelab/analysis/best_cells.hpp>
#include <rangelab/io/saved_scene.hpp>

#include <initializer_list>
#include <span>
#include <variant>

namespace rangelab::render {

/// Something that can be switched on over the map.
enum class Overlay : std::uint8_t {
    range,
    costs,
    arrows,
    field,
    route,
    explain,
    attack,
    firing,
    zone,
    danger,
    influence,
    best,
    mobility,
    heights,
    expectations,
    danger_outline,
    names,
};

/// `detail::spell` and `detail::parse` give and take the ids that files and `--overlay` use.
constexpr auto names_of(std::type_identity<Overlay> /*type*/) {
    return io::overlay_names;
}

struct OverlayInfo {
    Overlay overlay;
    std::string_view id;    ///< "costs".
    std::string_view label; ///< "Costs".
    std::string_view help;  ///< One sentence.
};

/// Every overlay, in the order of the enum, which is also the order for switches.
std::span<const OverlayInfo> overlay_table();

class OverlaySet {
public:
    constexpr OverlaySet() = default;
    constexpr OverlaySet(std::initializer_list<Overlay> overlays) {
        for (const Overlay overlay : overlays) {
            set(overlay, true);
        }
    }

    constexpr bool contains(Overlay overlay) const { return (bits_ & bit(overlay)) != 0; }
    constexpr bool contains_any(OverlaySet others) const { return (bits_ & others.bits_) != 0; }
    constexpr void set(Overlay overlay, bool on) {
        bits_ = on ? bits_ | bit(overlay) : bits_ & ~bit(overlay);
    }
    constexpr void toggle(Overlay overlay) { bits_ ^= bit(overlay); }

    friend constexpr bool operator==(OverlaySet, OverlaySet) = default;

private:
    static constexpr std::uint32_t bit(Overlay overlay) {
        return 1U << static_cast<std::uint32_t>(overlay);
    }

    std::uint32_t bits_ = 0;
};

/// An imagined unit with no team.
struct Probe {
    Cell at{};
    ProfileId profile{}; ///< Empty for the map's first.

    friend bool operator==(const Probe&, const Probe&) = default;
};

/// Whose range shows: nobody's, a unit's or a probe's.
using Who = std::variant<std::monostate, UnitId, Probe>;

/// What to show of a scenario. Plain data.
struct View {
    Who who{};
    std::optional<Cost> move{};                   ///< Replaces the mover's own.
    DiagonalParity parity = DiagonalParity::even; ///< Of a move that is under way.
    Turn last_turn{};                             ///< Past the first, the range shows in bands.
    OverlaySet overlays{Overlay::range, Overlay::route};
    TeamId danger_team{};         ///< Whose threat shows; empty for all of the mover's enemies.
    std::optional<Cell> target{}; ///< The hovered cell, to which the route leads.
    analysis::ScoreWeights weights{};
    bool grid_lines = true;
    bool hide_start = false; ///< Leaves the start out of the range's fill.
    bool legend = true;
    bool has_moved = false; ///< Earlier in this turn, which rules out attacks that need all points.
    ProfileId mobility_profile{}; ///< Whose mobility shows; empty for the mover's.

    bool shows(Overlay overlay) const { return overlays.contains(overlay); }
    /// In either mode.
    bool shows_danger() const {
        return overlays.contains_any({Overlay::danger, Overlay::danger_outline});
    }

    friend bool operator==(const View&, const View&) = default;
};

} // namespace rangelab::render
