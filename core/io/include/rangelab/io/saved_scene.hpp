#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/profile.hpp>
#include <rangelab/board/turn.hpp>
#include <rangelab/io/json_writer.hpp>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace rangelab::io {

/// What a scene may show over the map.
inline constexpr auto overlay_names = std::to_array<std::string_view>(
    {"range", "costs", "arrows", "field", "route", "explain", "attack", "firing", "zone", "danger",
     "influence", "best", "mobility", "heights", "expectations", "danger_outline", "names"});

/// One of `overlay_names`.
using OverlayId = Id<struct OverlayName>;

/// Text pinned to a cell.
struct Note {
    Cell at{};
    std::string text{};

    friend bool operator==(const Note&, const Note&) = default;
};

/// Where units stand, in place of where the map has them.
using UnitPositions = std::map<UnitId, Cell>;

struct GroundCell {
    Cell at{};
    TerrainId terrain{};

    friend bool operator==(const GroundCell&, const GroundCell&) = default;
};

/// An earlier state of the map, as how it differs from what a scene shows.
struct SavedBaseline {
    static constexpr std::size_t ground_limit = 10'000;

    RuleOverrides rules{}; ///< The map's; a profile's own still count.
    std::map<ProfileId, std::map<TerrainId, Cost>> costs{};
    std::map<ProfileId, Cost> moves{};
    std::map<UnitId, Cost> unit_moves{};
    UnitPositions positions{};
    std::vector<UnitId> absent{}; ///< Were not on the map yet.
    std::vector<GroundCell> ground{};

    friend bool operator==(const SavedBaseline&, const SavedBaseline&) = default;
};

/// Another value of one rule, for every unit. Both are spelled as in a map file.
struct OtherPolicy {
    std::string key{};
    std::string value{};

    friend bool operator==(const OtherPolicy&, const OtherPolicy&) = default;
};

/// The map with its hidden units in plain sight.
struct NobodyHidden {
    friend bool operator==(NobodyHidden, NobodyHidden) = default;
};

/// What a scene holds its range against.
struct SavedComparison {
    std::variant<SavedBaseline, ProfileId, OtherPolicy, NobodyHidden> rival{};
    bool side_by_side = false; ///< Or else as a difference, on one map.

    friend bool operator==(const SavedComparison&, const SavedComparison&) = default;
};

/// A named view of a map. One whose unit, profile or terrain is gone is still well formed: it shows
/// without that part.
struct SavedScene {
    static constexpr Turn turn_limit{99};
    static constexpr std::size_t scene_limit = 1000; ///< In a map.
    static constexpr std::size_t note_limit = 100;   ///< In a scene.

    std::string name{};
    std::string caption{};
    std::optional<CellRect> frame{}; ///< The cells to fit in view; none for the whole map.
    UnitId unit{};                   ///< Whose range shows, unless `probe` is set.
    std::optional<Cell> probe{};
    ProfileId profile{};        ///< The probe's; empty for the map's first.
    std::optional<Cost> move{}; ///< Replaces the mover's own.
    Turn turns{};
    std::vector<OverlayId> overlays{OverlayId{"range"}, OverlayId{"route"}};
    TeamId team{};                ///< Whose threat shows; empty for all of the mover's enemies.
    std::optional<Cell> target{}; ///< The pinned cell, to which the route leads.
    bool hide_start = false;
    RuleOverrides rules{}; ///< Hold for every unit while the scene shows.
    std::map<ProfileId, std::map<TerrainId, Cost>> costs{}; ///< Laid over the profiles' `costs`.
    UnitPositions positions{};
    std::optional<SavedComparison> comparison{};
    std::vector<Note> notes{};
    Meta meta{};

    friend bool operator==(const SavedScene&, const SavedScene&) = default;
};

/// The value of the map file's `scenes` key.
std::vector<SavedScene> read_scenes(const JsonValue& list);
Json write_scenes(const std::vector<SavedScene>& scenes);

} // namespace rangelab::io
