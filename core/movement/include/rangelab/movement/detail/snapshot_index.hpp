#pragma once

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/movement/detail/cell_multimap.hpp>
#include <rangelab/movement/mover.hpp>

#include <span>
#include <unordered_map>
#include <vector>

namespace rangelab::detail {

class FeatureIndex;

/// An edge as seen from one of its two cells.
struct EdgeSide {
    Cell across;
    std::uint32_t edge = 0; ///< Position in `Board::edges`.
    std::uint32_t type = 0; ///< Position in `Board::edge_types`.
    bool applies = false;   ///< To a step from this cell: not open, nor one-way the other way.
};

struct LinkExit {
    Cell to;
    LinkIndex link{};
};

/// A valid scenario, with its tables turned into look-ups by cell. Immutable.
class SnapshotIndex {
public:
    explicit SnapshotIndex(Scenario scenario);

    const Scenario& scenario() const { return scenario_; }
    const ResolvedProfile& profile(Identity who) const { return profiles_[who.profile]; }

    /// By position in `Occupancy::units`.
    Identity identity_of(std::uint32_t unit) const { return identities_[unit]; }
    std::optional<std::uint32_t> find_unit(const UnitId& id) const;
    bool are_allies(Identity a, Identity b) const;

    /// Positions in `Occupancy::units` and `Occupancy::objects`, in file order.
    std::span<const std::uint32_t> units_at(Cell cell) const { return units_.at(cell); }
    std::span<const std::uint32_t> objects_at(Cell cell) const { return objects_.at(cell); }
    std::span<const EdgeSide> edges_at(Cell cell) const { return edges_.at(cell); }
    /// The edge between two cells, whether or not it applies from `from`; null if there is none.
    const EdgeSide* edge_between(Cell from, Cell to) const;
    /// In file order; a two-way link leaves from both ends.
    std::span<const LinkExit> links_from(Cell cell) const { return links_.at(cell); }
    std::span<const Step> link_steps_from(Cell cell) const { return link_exits_.at(cell); }
    std::span<const Step> link_steps_into(Cell cell) const { return link_entries_.at(cell); }
    std::span<const ObjectIndex> objects_on(Cell cell) const { return object_indices_.at(cell); }

    /// The same tables, arranged for compiling planes.
    const FeatureIndex& features() const { return *features_; }

private:
    void index_units();
    void index_board();

    Scenario scenario_;
    std::vector<ResolvedProfile> profiles_;
    std::vector<Identity> identities_;
    std::unordered_map<UnitId, std::uint32_t> unit_positions_;
    std::vector<std::vector<std::uint32_t>> alliances_of_team_;
    CellMultimap<std::uint32_t> units_;
    CellMultimap<std::uint32_t> objects_;
    CellMultimap<EdgeSide> edges_;
    CellMultimap<LinkExit> links_;
    CellMultimap<ObjectIndex> object_indices_;
    CellMultimap<Step> link_exits_;
    CellMultimap<Step> link_entries_;
    std::shared_ptr<const FeatureIndex> features_;
};

/// The unit at this position in `Occupancy::units`, where it stands.
Mover mover_of(const std::shared_ptr<const SnapshotIndex>& index, std::uint32_t unit);

} // namespace rangelab::detail
