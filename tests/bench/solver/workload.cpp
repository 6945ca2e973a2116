#include "bench/solver/workload.hpp"

#include "bench/boards.hpp"

#include <rangelab/io/moving_ai.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace rangelab::bench {
namespace {

constexpr std::int32_t skirmish_side = 32;

/// Each unit, once for each of the moves.
Stage units_moving(const Scenario& scenario, const std::vector<std::int32_t>& moves) {
    Stage stage{Snapshot{scenario}, {}};
    for (const Unit& unit : scenario.occupancy.units) {
        for (const std::int32_t move : moves) {
            stage.movers.push_back(stage.snapshot.mover(unit.id));
            stage.movers.back().move = Cost::points(move);
        }
    }
    return stage;
}

Workload probes(const Scenario& scenario, std::size_t count, Cost move) {
    test::Dice dice{count};
    Stage stage{Snapshot{scenario}, {}};
    while (stage.movers.size() < count) {
        stage.movers.push_back(
            stage.snapshot.probe(open_cell(scenario, dice), scenario.profiles.front().id));
        stage.movers.back().move = move;
    }
    return {{stage}};
}

Workload campaign(Grid grid, bool every_rule = false) {
    test::Dice dice{2};
    Scenario scenario = mixed_ground(256, dice);
    scenario.board.grid = grid;
    add_units(scenario, 200, two_teams(), dice);
    if (every_rule) {
        add_every_rule(scenario, dice);
    }
    return {{units_moving(scenario, {30})}};
}

Workload threat() {
    test::Dice dice{4};
    Scenario scenario = mixed_ground(256, dice);
    scenario.profiles.front().move = Cost::points(8);
    scenario.profiles.front().attack = AttackRange{1, 2};
    add_units(scenario, 1000, {TeamId{"red"}}, dice);
    return {{units_moving(scenario, {8})}, Task::threat};
}

template <class Ground> Workload whole_field(Ground ground) {
    test::Dice dice{3};
    return probes(ground(1024, dice), 3, Cost::unlimited());
}

void add_corpus_cases(std::vector<Case>& cases) {
    const char* corpus = std::getenv("RANGELAB_CORPUS");
    if (corpus == nullptr) {
        return;
    }
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus}) {
        if (entry.path().extension() == ".map") {
            files.insert(entry.path());
        }
    }
    for (const std::filesystem::path& file : files) {
        cases.push_back({"corpus_" + file.stem().string(), [file] {
                             std::ostringstream text;
                             text << std::ifstream{file, std::ios::binary}.rdbuf();
                             const auto loaded = io::read_moving_ai(text.str(), file.string());
                             return probes(loaded.map.scenario, 4, Cost::unlimited());
                         }});
    }
}

} // namespace

std::size_t Workload::query_count() const {
    std::size_t count = 0;
    for (const Stage& stage : stages) {
        count += stage.movers.size();
    }
    return count;
}

Workload skirmish_amid_walls(std::int32_t side) {
    test::Dice dice{1};
    Workload workload{.stages = {}, .task = Task::solve_and_visit};
    while (workload.stages.size() < 16) {
        Scenario scenario = mixed_ground(skirmish_side, dice);
        add_units(scenario, 20, two_teams(), dice);
        Stage stage =
            units_moving(side > skirmish_side ? walled_in(scenario, side) : scenario, {5, 6, 7, 8});
        for (std::size_t i = 1; i < stage.movers.size(); ++i) {
            std::swap(stage.movers[i], stage.movers[dice.below(i + 1)]);
        }
        workload.stages.push_back(std::move(stage));
    }
    return workload;
}

std::vector<Case> solver_cases() {
    std::vector<Case> cases{
        {"skirmish", [] { return skirmish_amid_walls(skirmish_side); }},
        {"campaign", [] { return campaign(Grid::square4); }},
        {"field", [] { return whole_field(mixed_ground); }},
        {"threat", threat},
        {"hex", [] { return campaign(Grid::hex_odd_r); }},
        {"diagonal", [] { return campaign(Grid::square8); }},
        {"all_rules", [] { return campaign(Grid::square4, true); }},
        {"open", [] { return probes(open_ground(256), 200, Cost::points(30)); }},
        {"open_field", [] { return probes(open_ground(1024), 3, Cost::unlimited()); }},
        {"maze", [] { return whole_field(maze); }},
    };
    add_corpus_cases(cases);
    return cases;
}

} // namespace rangelab::bench
