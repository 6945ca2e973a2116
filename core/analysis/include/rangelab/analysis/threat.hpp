#pragma once

#include <rangelab/base/task.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

namespace rangelab::analysis {

/// Which of some units can strike each cell with a fresh turn. Immutable and cheap to copy.
class ThreatMap {
public:
    struct Storage;

    /// No threat anywhere.
    ThreatMap();
    explicit ThreatMap(std::shared_ptr<const Storage> storage);

    /// A rectangle that holds every threatened cell.
    CellRect bounds() const;
    /// The highest count of any cell.
    std::size_t peak() const;
    /// How many units can strike the cell.
    std::size_t count(Cell cell) const;
    /// How many can strike some part of the body.
    std::size_t count_on(const Body& body) const;
    /// The units that can strike the cell, in the map's order.
    std::vector<UnitId> units(Cell cell) const;
    /// Calls `visit(cell, count)` for each threatened cell in `region`, row by row.
    void for_each_in(CellRect region, const std::function<void(Cell, std::size_t)>& visit) const;

private:
    std::shared_ptr<const Storage> storage_;
};

/// The threat that the units of `team` pose, hidden or not. A solver that is passed in keeps its
/// compiled planes from one edit to the next, and must outlive the task.
base::Task<ThreatMap> threat_from(RangeSolver& solver, const Snapshot& snapshot, const TeamId& team,
                                  const std::stop_token& cancel = {});

/// The threat that the mover's enemies pose as far as it knows: hidden ones are not there. Every
/// unit stands where it is now.
base::Task<ThreatMap> threat_to(RangeSolver& solver, const Mover& mover,
                                const std::stop_token& cancel = {});

} // namespace rangelab::analysis
