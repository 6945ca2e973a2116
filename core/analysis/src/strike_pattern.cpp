#include "strike_pattern.hpp"

#include <rangelab/base/progress.hpp>
#include <rangelab/board/detail/hex.hpp>
#include <rangelab/movement/detail/field_store.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

namespace rangelab::analysis {
namespace {

/// The cells of one row of a patch that are in an even (0) or odd (1) line of hexes.
std::uint16_t cells_of_parity(Grid hex_grid, Cell first, std::int32_t parity) {
    const auto matches = [&](std::int32_t line) { return (line & 1) == parity; };
    if (detail::shifts_rows(hex_grid)) {
        return matches(first.y) ? 0xFFFF : 0;
    }
    return matches(first.x) ? 0x5555 : 0xAAAA;
}

/// Calls `step(0)`, `step(1)`... with no loop, which lets a compiler keep an array in registers.
template <std::size_t... Index, class Step>
void unrolled(std::index_sequence<Index...> /*indices*/, Step step) {
    (step(Index), ...);
}

} // namespace

StrikePattern::StrikePattern(const Body& body, AttackRange attack) : grid_{body.grid} {
    const std::int32_t farthest = attack.max + body.size - 1;
    const auto add_part = [&](Cell corner, std::int32_t parity) {
        Part part{corner, parity, {}};
        const Cell from{parity, parity};
        for (const Cell shift : CellRect{{}, Part::width, Part::height}) {
            const Cell to{from.x + corner.x + shift.x, from.y + corner.y + shift.y};
            const std::int32_t distance = body.moved_to(from).distance_to(to);
            if (distance >= attack.min && distance <= attack.max) {
                part.shifts.push_back(
                    {static_cast<std::uint32_t>(shift.x), static_cast<std::uint32_t>(shift.y)});
            }
        }
        if (!part.shifts.empty()) {
            parts_.push_back(std::move(part));
        }
    };
    for (std::int32_t parity = 0; parity < (is_hex(grid_) ? 2 : 1); ++parity) {
        for (std::int32_t y = -farthest; y <= farthest; y += Part::height) {
            for (std::int32_t x = -farthest; x <= farthest; x += Part::width) {
                add_part({x, y}, parity);
            }
        }
    }
}

void StrikePattern::strike(const RangeField& range, CellTally::Owner owner, CellTally& tally,
                           const std::stop_token& cancel) const {
    constexpr auto cells = static_cast<std::int32_t>(side);
    if (const detail::WindowView* window = range.detail_store().window();
        window != nullptr && window->frame.width == cells && window->frame.height == cells) {
        Stops stops;
        std::memcpy(stops.data(), window->stops.bytes, sizeof stops);
        strike_from(window->frame.origin, stops, owner, tally);
        return;
    }

    // The cells come row by row, so one band of patches is gathered at a time.
    const CellRect bounds = range.bounds();
    std::vector<Stops> band(static_cast<std::size_t>(bounds.width) / side + 1);
    std::int32_t top = bounds.origin.y;
    const auto strike_band = [&] {
        base::throw_if_cancelled(cancel);
        for (Cell corner{bounds.origin.x, top}; Stops & stops : band) {
            if (stops != Stops{}) {
                strike_from(corner, std::exchange(stops, {}), owner, tally);
            }
            corner.x += cells;
        }
    };
    range.for_each([&](Cell cell, Reach reach) {
        if (cell.y >= top + cells) {
            strike_band();
            top = cell.y;
        }
        const auto column = static_cast<std::size_t>(cell.x - bounds.origin.x);
        band[column / side][static_cast<std::size_t>(cell.y - top)] |=
            static_cast<std::uint16_t>((reach.may_stop ? 1U : 0U) << column % side);
    });
    strike_band();
}

void StrikePattern::strike_from(Cell corner, const Stops& stops, CellTally::Owner owner,
                                CellTally& tally) const {
    constexpr std::size_t blank = Part::height - 1;
    constexpr std::size_t rows = std::tuple_size_v<CellTally::Rows>;
    for (const Part& part : parts_) {
        std::array<std::uint32_t, blank + side + blank> from;
        std::fill_n(from.begin(), blank, 0);
        std::fill_n(from.end() - blank, blank, 0);
        for (std::size_t y = 0; y < side; ++y) {
            from[blank + y] = stops[y];
        }
        if (is_hex(grid_)) {
            for (std::size_t y = 0; y < side; ++y) {
                const Cell first{corner.x, corner.y + static_cast<std::int32_t>(y)};
                from[blank + y] &= cells_of_parity(grid_, first, part.parity);
            }
        }
        CellTally::Rows struck;
        unrolled(std::make_index_sequence<rows>{}, [&](std::size_t y) { struck[y] = 0; });
        for (const Shift shift : part.shifts) {
            const std::uint32_t* const above = from.data() + (blank - shift.down);
            unrolled(std::make_index_sequence<rows>{},
                     [&](std::size_t y) { struck[y] |= above[y] << shift.right; });
        }
        tally.add(owner, {corner.x + part.corner.x, corner.y + part.corner.y}, struck);
    }
}

} // namespace rangelab::analysis
