#pragma once

#include <rangelab/analysis/cell_map.hpp>
#include <rangelab/base/task.hpp>
#include <rangelab/movement/range_field.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <array>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

namespace rangelab::analysis {

enum class Shift : std::uint8_t {
    gained, ///< Newly reached, or newly a place to stop.
    lost,   ///< No longer reached, or no longer a place to stop.
    cheaper,
    dearer,
};

constexpr auto names_of(std::type_identity<Shift> /*type*/) {
    return std::to_array<std::string_view>({"gained", "lost", "cheaper", "dearer"});
}

struct CellShift {
    Shift shift = Shift::gained;
    std::optional<Reach> before{};
    std::optional<Reach> after{};

    friend bool operator==(const CellShift&, const CellShift&) = default;
};

struct ShiftCounts {
    std::size_t gained = 0;
    std::size_t lost = 0;
    std::size_t cheaper = 0;
    std::size_t dearer = 0;

    friend bool operator==(const ShiftCounts&, const ShiftCounts&) = default;
};

struct RangeDiff {
    CellMap<CellShift> cells; ///< Only those that differ.
    ShiftCounts counts;
};

/// For a baseline, or for two profiles or policies: see `Mover::as_profile` and `with_change`.
RangeDiff compare_ranges(const RangeField& before, const RangeField& after);

/// How many cells a range may stop on, the start included.
std::size_t count_stops(const RangeField& range);

struct UnitDiff {
    UnitId unit{};
    std::optional<std::size_t> stops_before{}; ///< None if the unit is new.
    std::optional<std::size_t> stops_after{};  ///< None if the unit is gone.
    RangeDiff diff{};
};

/// Every unit's range, matched by id: the units of `after` in order, then those that are gone.
base::Task<std::vector<UnitDiff>> compare_units(Snapshot before, Snapshot after,
                                                std::stop_token cancel = {});

} // namespace rangelab::analysis
