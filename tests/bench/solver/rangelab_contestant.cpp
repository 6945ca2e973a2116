#include "bench/solver/contestant.hpp"

#include <rangelab/analysis/threat.hpp>
#include <rangelab/movement/range_solver.hpp>

namespace rangelab::bench {
namespace {

/// The public API, with a solver for each board as a game would have.
class RangeContestant final : public Contestant {
public:
    explicit RangeContestant(const Workload& workload)
        : workload_{workload}, solvers_(workload.stages.size()) {}

    Digest run() override {
        Digest digest;
        for_each_range([&](const RangeField& range) {
            if (workload_.task == Task::solve_and_visit) {
                range.for_each(
                    [&](Cell cell, Reach reach) { digest.add_quickly(cell, reach.cost.ticks()); });
            }
        });
        return digest;
    }

    Digest answers() override {
        Digest digest;
        for_each_range([&](const RangeField& range) {
            range.for_each([&](Cell cell, Reach reach) { digest.add(cell, reach.cost.ticks()); });
        });
        return digest;
    }

private:
    template <class Use> void for_each_range(Use use) {
        for (std::size_t stage = 0; stage < solvers_.size(); ++stage) {
            for (const Mover& mover : workload_.stages[stage].movers) {
                use(solvers_[stage].solve(mover));
            }
        }
    }

    const Workload& workload_;
    std::vector<RangeSolver> solvers_;
};

class ThreatContestant final : public Contestant {
public:
    explicit ThreatContestant(const Workload& workload)
        : snapshot_{workload.stages.front().snapshot} {}

    Digest run() override {
        threat();
        return {};
    }

    Digest answers() override {
        Digest digest;
        threat().for_each_in(snapshot_.scenario().board.bounds(),
                             [&](Cell cell, std::size_t count) {
                                 digest.add(cell, static_cast<std::int64_t>(count));
                             });
        return digest;
    }

private:
    analysis::ThreatMap threat() {
        const TeamId& team = snapshot_.scenario().occupancy.units.front().team;
        return analysis::threat_from(solver_, snapshot_, team).run();
    }

    Snapshot snapshot_;
    RangeSolver solver_;
};

} // namespace

std::unique_ptr<Contestant> rangelab_contestant(const Workload& workload) {
    if (workload.task == Task::threat) {
        return std::make_unique<ThreatContestant>(workload);
    }
    return std::make_unique<RangeContestant>(workload);
}

} // namespace rangelab::bench
