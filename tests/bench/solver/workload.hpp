#pragma once

#include <rangelab/movement/snapshot.hpp>

#include <functional>
#include <string>
#include <vector>

namespace rangelab::bench {

/// The queries on one board.
struct Stage {
    Snapshot snapshot;
    std::vector<Mover> movers;
};

enum class Task : std::uint8_t {
    solve,           ///< Find each mover's range.
    solve_and_visit, ///< Also look at every cell in it.
    threat,          ///< Count, for each cell, the movers that can strike it. They are one team.
};

/// The work of one benchmark case. Its queries are too many for a branch predictor to learn.
struct Workload {
    std::vector<Stage> stages;
    Task task = Task::solve;

    std::size_t query_count() const;
};

struct Case {
    std::string name;
    std::function<Workload()> make;
};

/// Every case, with one for each Moving AI map under the folder that `RANGELAB_CORPUS` names.
std::vector<Case> solver_cases();

/// The `skirmish` case, with each board walled in at the middle of one of `side` cells.
Workload skirmish_amid_walls(std::int32_t side);

} // namespace rangelab::bench
