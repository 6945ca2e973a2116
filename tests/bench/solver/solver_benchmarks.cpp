#include "bench/solver/solver_benchmarks.hpp"

#include "bench/solver/games.hpp"
#include "bench/timing.hpp"

#include <rangelab/board/error.hpp>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>

namespace rangelab::bench {
namespace {

struct Entrant {
    const char* name;
    std::unique_ptr<Contestant> (*make)(const Workload&);
};

constexpr std::array<Entrant, 5> entrants{{{"rangelab", rangelab_contestant},
                                           {"textbook", textbook_contestant},
                                           {"boost", boost_contestant},
                                           {"lemon", lemon_contestant},
                                           {"libtcod", libtcod_contestant}}};

/// This also warms both contestants' caches.
void require_agreement(Contestant& contestant, Contestant& textbook, const std::string& name) {
    if (contestant.answers() != textbook.answers()) {
        throw Error{name + " disagrees with the textbook search"};
    }
}

/// Google Benchmark calls this several times over, so it prepares on the first call only.
class Heat {
public:
    /// Shared by all heats, so that only one's graphs are in memory at a time.
    struct Prepared {
        std::string name;
        Workload workload;
        std::unique_ptr<Contestant> contestant;
    };

    Heat(Case solver_case, Entrant entrant, std::shared_ptr<Prepared> prepared)
        : case_{std::move(solver_case)}, entrant_{entrant}, prepared_{std::move(prepared)} {}

    std::string name() const { return case_.name + '/' + entrant_.name; }

    void operator()(benchmark::State& state) const {
        if (prepared_->name != name()) {
            prepare();
        }
        if (!prepared_->contestant) {
            state.SkipWithError("this library cannot express the case");
            return;
        }
        for ([[maybe_unused]] const auto iteration : state) {
            benchmark::DoNotOptimize(prepared_->contestant->run());
        }
        state.counters["per_query"] = {static_cast<double>(prepared_->workload.query_count()),
                                       benchmark::Counter::kIsIterationInvariantRate |
                                           benchmark::Counter::kInvert};
    }

private:
    void prepare() const {
        prepared_->contestant.reset();
        prepared_->name = name();
        prepared_->workload = case_.make();
        prepared_->contestant = entrant_.make(prepared_->workload);
        if (prepared_->contestant) {
            require_agreement(*prepared_->contestant, *textbook_contestant(prepared_->workload),
                              name());
        }
    }

    Case case_;
    Entrant entrant_;
    std::shared_ptr<Prepared> prepared_;
};

} // namespace

void register_solver_benchmarks() {
    const auto prepared = std::make_shared<Heat::Prepared>();
    for (const Case& solver_case : solver_cases()) {
        for (const Entrant& entrant : entrants) {
            const Heat heat{solver_case, entrant, prepared};
            benchmark::RegisterBenchmark(heat.name().c_str(), heat)->Unit(benchmark::kMillisecond);
        }
    }
}

void print_ratios(std::ostream& out, std::string_view filter) {
    std::vector<std::string> members;
    const auto race = [&](const auto& cases, auto make_textbook, auto make_ours) {
        for (const auto& each : cases) {
            if (each.name.find(filter) == std::string::npos) {
                continue;
            }
            const auto work = each.make();
            const auto textbook = make_textbook(work);
            const auto ours = make_ours(work);
            require_agreement(*ours, *textbook, each.name);
            const double ratio =
                interleaved_ratio([&] { benchmark::DoNotOptimize(textbook->run()); },
                                  [&] { benchmark::DoNotOptimize(ours->run()); }, Seconds{0.4});
            members.push_back(fmt::format("  \"{}\": {:.2f}", each.name, ratio));
        }
    };
    race(solver_cases(), textbook_contestant, rangelab_contestant);
    race(game_cases(), textbook_player, rangelab_player);
    out << fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

} // namespace rangelab::bench
