#pragma once

#include "planes/layout.hpp"
#include "planes/tariff.hpp"

#include <array>
#include <span>
#include <vector>

namespace rangelab::detail {

/// A step out of an irregular cell, as `StepRules` priced it.
struct Exit {
    Node to = 0;
    Quanta price = unaffordable;
};

/// Remembers the exits of the irregular cells that searches have met. It forgets them all when it
/// grows too large, so a board that is irregular everywhere costs time but not memory.
class ExitMemo {
public:
    /// Empty if the cell is not known. Good until the next `remember`.
    std::span<const Exit> find(Node cell) const {
        const std::size_t run = cell / run_length;
        if (run >= run_numbers_.size() || run_numbers_[run] == 0) {
            return {};
        }
        const Extent extent = runs_[run_numbers_[run] - 1].extents[cell % run_length];
        return {exits_.data() + extent.first, extent.count};
    }

    std::span<const Exit> remember(Node cell, std::span<const Exit> exits) {
        if (exits_.size() * sizeof(Exit) + runs_.size() * sizeof(Run) > max_bytes) {
            clear();
        }
        const std::size_t run = cell / run_length;
        run_numbers_.resize(std::max(run_numbers_.size(), run + 1));
        if (run_numbers_[run] == 0) {
            runs_.push_back({run, {}});
            run_numbers_[run] = static_cast<std::uint32_t>(runs_.size());
        }
        runs_[run_numbers_[run] - 1].extents[cell % run_length] = {
            static_cast<std::uint32_t>(exits_.size()), static_cast<std::uint32_t>(exits.size())};
        exits_.insert(exits_.end(), exits.begin(), exits.end());
        return find(cell);
    }

    void clear() {
        for (const Run& run : runs_) {
            run_numbers_[run.position] = 0;
        }
        runs_.clear();
        exits_.clear();
    }

private:
    static constexpr std::size_t run_length = 32;
    static constexpr std::size_t max_bytes = std::size_t{8} << 20U;

    struct Extent {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };
    /// Where the exits of some consecutive slots are.
    struct Run {
        std::size_t position = 0;
        std::array<Extent, run_length> extents{};
    };

    std::vector<std::uint32_t> run_numbers_; ///< Positions in `runs_` plus 1, or 0 for none.
    std::vector<Run> runs_;
    std::vector<Exit> exits_;
};

} // namespace rangelab::detail
