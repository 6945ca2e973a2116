#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/detail/copy_on_write.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace rangelab::detail {

/// One value for each cell of a rectangle, in square chunks that copies share until they differ.
/// Undo, background work and compiled planes all rely on this to pay only for what was painted.
template <class T> class ChunkedLayer {
public:
    static constexpr std::int32_t chunk_side = 64;

    ChunkedLayer() = default;
    ChunkedLayer(CellRect bounds, T fill) : bounds_{bounds} {
        Chunk filled;
        filled.fill(fill);
        const Band band(chunks_over(bounds.width), CopyOnWrite<Chunk>{filled});
        bands_.edit().assign(chunks_over(bounds.height), CopyOnWrite<Band>{band});
    }

    CellRect bounds() const { return bounds_; }

    /// `cell` must be in bounds, here and in every other call.
    T at(Cell cell) const { return chunk_of(cell).read()[slot_of(cell)]; }

    void set(Cell cell, T value) {
        if (at(cell) != value) {
            edit_chunk_of(cell)[slot_of(cell)] = value;
        }
    }

    /// The values from `first` to the end of its chunk's row, or of the layer's row if sooner.
    std::span<const T> run_from(Cell first) const {
        return {&chunk_of(first).read()[slot_of(first)], run_length(first)};
    }

    /// Writes `values` rightwards from `first`.
    void set_row(Cell first, std::span<const T> values) {
        while (!values.empty()) {
            const auto run = values.first(std::min(values.size(), run_length(first)));
            if (!std::equal(run.begin(), run.end(), run_from(first).begin())) {
                std::copy(run.begin(), run.end(), &edit_chunk_of(first)[slot_of(first)]);
            }
            first.x += static_cast<std::int32_t>(run.size());
            values = values.subspan(run.size());
        }
    }

    /// Rectangles outside which the two layers are equal: everything, if their bounds differ.
    /// O(1) for an unedited copy, else O(chunks).
    std::vector<CellRect> regions_changed_since(const ChunkedLayer& earlier) const {
        if (bounds_ != earlier.bounds_) {
            return {bounds_};
        }
        std::vector<CellRect> regions;
        for (std::size_t band = 0;
             !bands_.shares_storage_with(earlier.bands_) && band < bands_.read().size(); ++band) {
            if (bands_.read()[band].shares_storage_with(earlier.bands_.read()[band])) {
                continue;
            }
            Cell corner{bounds_.origin.x,
                        bounds_.origin.y + static_cast<std::int32_t>(band * side)};
            for (; corner.x <= bounds_.last().x; corner.x += chunk_side) {
                if (!chunk_of(corner).shares_storage_with(earlier.chunk_of(corner))) {
                    regions.push_back(bounds_.intersection({corner, chunk_side, chunk_side}));
                }
            }
        }
        return regions;
    }

    friend bool operator==(const ChunkedLayer& a, const ChunkedLayer& b) {
        // A chunk at the rim holds slots outside the bounds, so chunks cannot be compared whole.
        return a.bounds_ == b.bounds_ &&
               std::ranges::all_of(a.regions_changed_since(b),
                                   [&](CellRect region) { return a.equal_within(region, b); });
    }

private:
    static constexpr std::size_t side = chunk_side;
    using Chunk = std::array<T, side * side>;
    /// A row of chunks. Sharing these too keeps a first write from copying a list of all chunks.
    using Band = std::vector<CopyOnWrite<Chunk>>;

    static std::size_t chunks_over(std::int32_t cells) {
        return (static_cast<std::size_t>(cells) + side - 1) / side;
    }
    std::size_t column_of(Cell cell) const {
        return static_cast<std::size_t>(cell.x - bounds_.origin.x);
    }
    std::size_t row_of(Cell cell) const {
        return static_cast<std::size_t>(cell.y - bounds_.origin.y);
    }
    const CopyOnWrite<Chunk>& chunk_of(Cell cell) const {
        return bands_.read()[row_of(cell) / side].read()[column_of(cell) / side];
    }
    Chunk& edit_chunk_of(Cell cell) {
        return bands_.edit()[row_of(cell) / side].edit()[column_of(cell) / side].edit();
    }
    std::size_t slot_of(Cell cell) const {
        return row_of(cell) % side * side + column_of(cell) % side;
    }
    std::size_t run_length(Cell first) const {
        return std::min(side - column_of(first) % side,
                        static_cast<std::size_t>(bounds_.width) - column_of(first));
    }
    bool equal_within(CellRect chunk, const ChunkedLayer& other) const {
        for (Cell first = chunk.origin; first.y <= chunk.last().y; ++first.y) {
            if (!std::ranges::equal(run_from(first), other.run_from(first))) {
                return false;
            }
        }
        return true;
    }

    CellRect bounds_;
    CopyOnWrite<std::vector<CopyOnWrite<Band>>> bands_;
};

} // namespace rangelab::detail
