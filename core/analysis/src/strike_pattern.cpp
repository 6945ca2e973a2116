#include "strike_pattern.hpp"

#include <rangelab/analysis/progress.hpp>
#include <rangelab/board/detail/hex.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

namespace rangelab::analysis {
namespace {

/// The cells of one row of a patch that are in an even (0) or odd (1) line of hexes.
std::uint16_t cells_of_parity(Grid hex_grid, Cell first, std::size_t parity) {
    const auto matches = [&](std::int32_t line) { return static_cast<std::size_t>(line & 1) == parity; };
    if (detail::shifts_rows(hex_grid)) {
        return matches(first.y) ? 0xFFFF : 0;
    }
    return matches(first.x) ? 0x5555 : 0xAAAA;
}

} // namespace

StrikePattern::StrikePattern(Grid grid, AttackRange attack) : grid_{grid}, reach_{attack.max} {
    for (std::int32_t parity = 0; parity < (is_hex(grid) ? 2 : 1); ++parity) {
        const Cell from{parity, parity};
        for (std::int32_t row = 0; row <= 2 * reach_; ++row) {
            Line line{static_cast<std::size_t>(row), {}};
            for (std::int32_t column = 0; column <= 2 * reach_; ++column) {
                const Cell to{from.x + column - reach_, from.y + row - reach_};
                const std::int32_t distance = grid_distance(grid, from, to);
                if (distance >= attack.min && distance <= attack.max) {
                    line.columns.push_back(column);
                }
            }
            lines_[static_cast<std::size_t>(parity)].push_back(std::move(line));
        }
    }
}

void StrikePattern::strike(const RangeField& range, CellTally::Owner owner, CellTally& tally,
                           const std::stop_token& cancel) const {
    constexpr auto cells = static_cast<std::int32_t>(side);
    if (const detail::WindowView* window = range.detail_window();
        window != nullptr && window->frame.width == cells && window->frame.height == cells) {
        Stops stops;
        std::memcpy(stops.data(), window->stops, sizeof stops);
        strike_from(window->frame.origin, stops, owner, tally);
        return;
    }

    // The cells come row by row, so one band of patches is gathered at a time.
    const CellRect bounds = range.bounds();
    std::vector<Stops> band(static_cast<std::size_t>(bounds.width) / side + 1);
    std::int32_t top = bounds.origin.y;
    const auto strike_band = [&] {
        throw_if_cancelled(cancel);
        for (Cell corner{bounds.origin.x, top}; Stops& stops : band) {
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
    using Rows = std::array<std::uint64_t, side>;
    std::array<std::uint64_t, side + std::size_t{2} * max_distance> struck{};
    for (std::size_t parity = 0; parity < (is_hex(grid_) ? 2U : 1U); ++parity) {
        Rows from;
        std::copy(stops.begin(), stops.end(), from.begin());
        for (std::size_t y = 0; y < side && is_hex(grid_); ++y) {
            from[y] &= cells_of_parity(grid_, {corner.x, corner.y + static_cast<std::int32_t>(y)}, parity);
        }
        for (const Line& line : lines_[parity]) {
            Rows hits{};
            for (const std::int32_t column : line.columns) {
                for (std::size_t y = 0; y < side; ++y) {
                    hits[y] |= from[y] << column;
                }
            }
            for (std::size_t y = 0; y < side; ++y) {
                struck[line.row + y] |= hits[y];
            }
        }
    }
    tally.add(owner, {corner.x - reach_, corner.y - reach_},
              std::span{struck}.first(side + 2 * static_cast<std::size_t>(reach_)));
}

} // namespace rangelab::analysis
