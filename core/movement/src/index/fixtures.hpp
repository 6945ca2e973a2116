#pragma once

#include <rangelab/board/scenario.hpp>
#include <rangelab/movement/detail/cell_multimap.hpp>
#include <rangelab/movement/step.hpp>

#include <memory>
#include <unordered_map>

namespace rangelab::detail {

/// An edge as seen from one of its two cells.
struct EdgeSide {
    Cell across;
    EdgeIndex edge{};
    std::uint32_t type = 0; ///< Position in `Board::edge_types`.
};

/// Where a scenario's objects, edges and links are. Every list is in file order.
class Fixtures {
public:
    /// The side of the squares that `in_or_beside_square` knows, counted from the board's origin.
    static constexpr std::int32_t square_side = 16;

    /// O(table entries).
    explicit Fixtures(std::shared_ptr<const Scenario> origin);

    /// The scenario before any change.
    const Scenario& origin() const { return *origin_; }

    /// `Setting::objects_at` leaves out those that have been removed since.
    std::span<const ObjectIndex> original_objects_at(Cell cell) const { return objects_.at(cell); }
    std::span<const EdgeSide> edges_at(Cell cell) const { return edges_.at(cell); }
    /// Null if there is none.
    const EdgeSide* edge_between(Cell from, Cell to) const {
        const std::span<const EdgeSide> sides = edges_at(from);
        const auto found = std::ranges::find(sides, to, &EdgeSide::across);
        return found == sides.end() ? nullptr : &*found;
    }
    std::uint32_t type_of(EdgeIndex edge) const { return edge_types_[position_of(edge)]; }
    /// A two-way link leaves from both ends, and leads to both.
    std::span<const Step> links_from(Cell cell) const { return link_exits_.at(cell); }
    std::span<const Step> links_into(Cell cell) const { return link_entries_.at(cell); }

    /// The cells with any fixture that lie in the square that holds `cell`, or touch it.
    std::span<const Cell> in_or_beside_square(Cell cell) const {
        return by_square_.at(square_of(cell));
    }
    std::span<const Cell> reserved_for(const UnitId& unit) const {
        const auto found = reservations_.find(unit);
        return found == reservations_.end() ? std::span<const Cell>{} : found->second;
    }

    /// The ticks that every hazard's and link's cost is a multiple of; 0 if none costs anything.
    std::int64_t common_ticks() const { return common_ticks_; }
    bool has_hazard_that_ends_move() const { return has_hazard_that_ends_move_; }
    bool has_reservations() const { return !reservations_.empty(); }
    bool has_link_for_some_only() const { return has_link_for_some_only_; }

private:
    Cell square_of(Cell cell) const {
        return {(cell.x - corner_.x) / square_side, (cell.y - corner_.y) / square_side};
    }
    void index_objects();
    void index_edges();
    void index_links();
    void index_squares();

    std::shared_ptr<const Scenario> origin_;
    Cell corner_; ///< Of the square above and to the left of the board's first.
    CellMultimap<ObjectIndex> objects_;
    CellMultimap<EdgeSide> edges_;
    std::vector<std::uint32_t> edge_types_;
    CellMultimap<Step> link_exits_;
    CellMultimap<Step> link_entries_;
    CellMultimap<Cell> by_square_;
    std::unordered_map<UnitId, std::vector<Cell>> reservations_;
    std::int64_t common_ticks_ = 0;
    bool has_hazard_that_ends_move_ = false;
    bool has_link_for_some_only_ = false;
};

/// The greatest number of ticks that divides both `ticks` and, if it is finite, `cost`.
std::int64_t common_divisor(std::int64_t ticks, Cost cost);

template <class Entry> auto positions_by_id(const std::vector<Entry>& table) {
    std::unordered_map<decltype(Entry::id), std::uint32_t> positions(table.size());
    for (const Entry& entry : table) {
        positions.emplace(entry.id, static_cast<std::uint32_t>(positions.size()));
    }
    return positions;
}

} // namespace rangelab::detail
