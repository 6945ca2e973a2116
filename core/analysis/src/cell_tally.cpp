#include "cell_tally.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <ranges>
#include <utility>

namespace rangelab::analysis {
namespace {

constexpr std::int32_t tally_side = CellTally::patch_side;
constexpr std::int32_t row_bits = 32;
constexpr std::int32_t row_count = std::tuple_size_v<CellTally::Rows>;
constexpr std::size_t stamps_a_batch = 64;
using TallyMask = std::array<std::uint16_t, tally_side>;

Cell place_of_offset(Cell offset) {
    constexpr int shift = std::countr_zero(unsigned{tally_side});
    return {offset.x >> shift, offset.y >> shift};
}

std::uint16_t row_in_patch(const TallyMask& mask, Cell offset) {
    return mask[static_cast<std::size_t>(offset.y % tally_side)];
}

std::size_t bit_in_patch(const TallyMask& mask, Cell offset) {
    return std::size_t{row_in_patch(mask, offset)} >> offset.x % tally_side & 1U;
}

std::size_t number_in_digits(std::span<const TallyMask> digits, Cell offset) {
    std::size_t number = 0;
    for (std::size_t digit = 0; digit < digits.size(); ++digit) {
        number |= bit_in_patch(digits[digit], offset) << digit;
    }
    return number;
}

/// From the highest digit down, keeps the cells that have it, if any do.
std::size_t highest_in_digits(std::span<const TallyMask> digits) {
    TallyMask candidates;
    candidates.fill(0xFFFF);
    std::size_t highest = 0;
    for (TallyMask with_digit : digits | std::views::reverse) {
        std::uint16_t any = 0;
        for (std::size_t row = 0; row < with_digit.size(); ++row) {
            with_digit[row] &= candidates[row];
            any |= with_digit[row];
        }
        highest = highest * 2 + (any != 0 ? 1 : 0);
        candidates = any != 0 ? with_digit : candidates;
    }
    return highest;
}

/// Bits `first` to `last` of a word, both included.
std::uint64_t bit_range(std::int32_t first, std::int32_t last) {
    return ~std::uint64_t{0} << first & ~std::uint64_t{0} >> (63 - last);
}

} // namespace

CellTally::CellTally(CellRect board, std::size_t owners)
    : board_{board}, places_{CellRect::spanning({}, place_of_offset(offset_of(board.last())))},
      directory_(places_.area(), none) {
    constexpr std::size_t usual_patches = 4;
    stamps_.reserve(owners * usual_patches);
    patches_.reserve(std::min(places_.area(), owners * usual_patches));
}

CellTally::Rows CellTally::clipped(Cell corner, Rows rows) const {
    const CellRect kept = board_.intersection({corner, row_bits, row_count});
    if (kept.empty()) {
        return {};
    }
    const auto columns =
        static_cast<std::uint32_t>(bit_range(kept.origin.x - corner.x, kept.last().x - corner.x));
    for (std::int32_t y = corner.y; std::uint32_t& row : rows) {
        row &= y >= kept.origin.y && y <= kept.last().y ? columns : 0;
        ++y;
    }
    return rows;
}

void CellTally::add(Owner owner, Cell corner, const Rows& rows) {
    // With blank rows before and after, every band of patches reads as many rows as a patch has.
    std::array<std::uint32_t, tally_side + row_count + tally_side> padded;
    const bool inside =
        board_.contains(corner) && board_.contains({corner.x + row_bits, corner.y + row_count});
    std::memset(padded.data(), 0, tally_side * sizeof padded[0]);
    std::memcpy(&padded[tally_side], rows.data(), sizeof rows);
    if (!inside) {
        std::ranges::copy(clipped(corner, rows), &padded[tally_side]);
    }
    std::memset(&padded[tally_side + row_count], 0, tally_side * sizeof padded[0]);

    const Cell start = offset_of(corner);
    for (std::int32_t top = start.y & -tally_side; top < start.y + row_count; top += tally_side) {
        const std::uint32_t* const band = padded.data() + tally_side + (top - start.y);
        std::uint32_t any = 0;
        for (std::size_t y = 0; y < tally_side; ++y) {
            any |= band[y];
        }
        // Lined up with the patches.
        std::uint64_t columns = std::uint64_t{any} << (start.x & (tally_side - 1));
        while (columns != 0) {
            const std::int32_t skipped = std::countr_zero(columns) & -tally_side;
            columns &= ~(std::uint64_t{0xFFFF} << skipped);
            const std::int32_t left = (start.x & -tally_side) + skipped;
            const std::int32_t rightwards = std::max(start.x - left, 0);
            const std::int32_t leftwards = std::max(left - start.x, 0);
            Mask& stamp = stamp_for(owner, place_of_offset({left, top}));
            for (std::size_t y = 0; y < stamp.size(); ++y) {
                stamp[y] |= static_cast<std::uint16_t>(band[y] << rightwards >> leftwards);
            }
        }
    }
}

void CellTally::add(Owner owner, const CellSet& cells) {
    for (const CellRun run : cells.runs()) {
        const std::int32_t last = offset_of(run.last()).x;
        for (Cell first = offset_of(run.first); first.x <= last;
             first.x = (first.x | (tally_side - 1)) + 1) {
            const std::int32_t left = first.x & -tally_side;
            stamp_for(owner,
                      place_of_offset(first))[static_cast<std::size_t>(first.y % tally_side)] |=
                static_cast<std::uint16_t>(
                    bit_range(first.x - left, std::min(last - left, tally_side - 1)));
        }
    }
}

void CellTally::add_patch(Cell place) {
    directory_[places_.index_of(place)] = static_cast<std::uint32_t>(patches_.size());
    patches_.push_back({.place = place});
}

inline CellTally::Mask& CellTally::stamp_for(Owner owner, Cell place) {
    const std::uint32_t& position = directory_[places_.index_of(place)];
    if (position == none) {
        add_patch(place);
    }
    Patch& patch = patches_[position];
    if (std::exchange(patch.last_owner, owner) != owner) {
        if (stamp_count_ == stamps_.size()) {
            stamps_.resize(stamp_count_ + stamps_a_batch);
        }
        stamps_[stamp_count_].owner = owner;
        stamps_[stamp_count_].previous = std::exchange(patch.last_stamp, stamp_count_);
        ++stamp_count_;
        ++patch.stamp_count;
    }
    return stamps_[patch.last_stamp].cells;
}

void CellTally::finish() {
    for (Patch& patch : patches_) {
        count_stamps(patch);
        peak_ = std::max(peak_, highest_in_digits(digits_of(patch)));
        const Cell corner{board_.origin.x + patch.place.x * tally_side,
                          board_.origin.y + patch.place.y * tally_side};
        bounds_ = bounds_.united(board_.intersection({corner, tally_side, tally_side}));
    }
}

void CellTally::count_stamps(Patch& patch) {
    patch.first_digit = static_cast<std::uint32_t>(digits_.size());
    digits_.resize(digits_.size() + static_cast<std::size_t>(std::bit_width(patch.stamp_count)));
    const std::span<Mask> digits = std::span{digits_}.subspan(patch.first_digit);
    for (std::uint32_t stamp = patch.last_stamp; stamp != none; stamp = stamps_[stamp].previous) {
        Mask carry = stamps_[stamp].cells;
        for (Mask& digit : digits) {
            for (std::size_t row = 0; row < carry.size(); ++row) {
                const std::uint16_t before = digit[row];
                digit[row] = before ^ carry[row];
                carry[row] &= before;
            }
        }
    }
}

const CellTally::Patch* CellTally::patch_at(Cell place) const {
    const std::uint32_t position = directory_[places_.index_of(place)];
    return position == none ? nullptr : &patches_[position];
}

std::span<const CellTally::Mask> CellTally::digits_of(const Patch& patch) const {
    return std::span{digits_}.subspan(patch.first_digit,
                                      static_cast<std::size_t>(std::bit_width(patch.stamp_count)));
}

std::size_t CellTally::count(Cell cell) const {
    const Cell offset = offset_of(cell);
    const Patch* patch = bounds_.contains(cell) ? patch_at(place_of_offset(offset)) : nullptr;
    return patch == nullptr ? 0 : number_in_digits(digits_of(*patch), offset);
}

std::vector<CellTally::Owner> CellTally::owners(Cell cell) const {
    std::vector<Owner> found;
    const Cell offset = offset_of(cell);
    const Patch* patch = bounds_.contains(cell) ? patch_at(place_of_offset(offset)) : nullptr;
    for (std::uint32_t stamp = patch == nullptr ? none : patch->last_stamp; stamp != none;
         stamp = stamps_[stamp].previous) {
        if (bit_in_patch(stamps_[stamp].cells, offset) != 0) {
            found.push_back(stamps_[stamp].owner);
        }
    }
    std::ranges::sort(found);
    return found;
}

void CellTally::for_each_in(CellRect region,
                            const std::function<void(Cell, std::size_t)>& visit) const {
    region = region.intersection(bounds_);
    if (region.empty()) {
        return;
    }
    const Cell first = offset_of(region.origin);
    const Cell last = offset_of(region.last());
    for (std::int32_t y = first.y; y <= last.y; ++y) {
        for (std::int32_t left = first.x / tally_side * tally_side; left <= last.x;
             left += tally_side) {
            const Patch* patch = patch_at(place_of_offset({left, y}));
            if (patch == nullptr) {
                continue;
            }
            const std::span<const Mask> digits = digits_of(*patch);
            std::uint64_t counted = 0;
            for (const Mask& digit : digits) {
                counted |= row_in_patch(digit, {left, y});
            }
            counted &= bit_range(std::max(first.x - left, 0), std::min(last.x - left, 63));
            for (; counted != 0; counted &= counted - 1) {
                const Cell offset{left + std::countr_zero(counted), y};
                visit({board_.origin.x + offset.x, board_.origin.y + y},
                      number_in_digits(digits, offset));
            }
        }
    }
}

} // namespace rangelab::analysis
