#include <rangelab/analysis/attack.hpp>
#include <rangelab/analysis/explanation.hpp>
#include <rangelab/analysis/sight.hpp>
#include <rangelab/analysis/threat.hpp>
#include <rangelab/game/load.hpp>

#include <iostream>

using namespace rangelab;

int main(int argc, char** argv) try {
    const Snapshot snapshot{load_map(argc > 1 ? argv[1] : "river-crossing.json").scenario};
    const Mover ranger = snapshot.mover(UnitId{"ranger"});
    RangeSolver solver;
    const RangeField range = solver.solve(ranger);

    for (const analysis::Target& target : analysis::attack_field(ranger, range).targets) {
        const bool is_seen = analysis::in_sight(ranger.step_rules, ranger.start, target.at);
        std::cout << "can strike " << target.unit.text() << (is_seen ? ", in sight\n" : "\n");
    }
    const analysis::ThreatMap danger = analysis::threat_to(solver, ranger).run();
    std::cout << danger.count({13, 4}) << " can strike back on the bridge\n";
    std::cout << analysis::explain(ranger, range, {16, 10}, solver).sentence << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
