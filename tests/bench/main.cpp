#include "bench/solver/solver_benchmarks.hpp"

#include <benchmark/benchmark.h>

#ifdef RANGELAB_USES_HIGHWAY
#include <hwy/targets.h>
#endif

#include <cstdlib>
#include <exception>
#include <iostream>
#include <string_view>

namespace {

void print_usage() {
    std::cout << "rangelab-bench --ratios [PART_OF_A_NAME]\n"
                 "    prints textbook time / Rangelab's time for each case, as JSON\n"
                 "Set RANGELAB_CORPUS to a folder of Moving AI maps to add a case for each.\n"
                 "Set RANGELAB_NO_AVX512 to measure as on a processor without it.\n"
                 "Without --ratios, Google Benchmark's options apply:\n";
    benchmark::PrintDefaultHelp();
}

} // namespace

int main(int argc, char** argv) try {
    namespace bench = rangelab::bench;
#ifdef RANGELAB_USES_HIGHWAY
    if (std::getenv("RANGELAB_NO_AVX512") != nullptr) {
        hwy::DisableTargets(HWY_AVX2 - 1); // Better targets have lower bits.
    }
#endif
    if (argc > 1 && argv[1] == std::string_view{"--ratios"}) {
        bench::print_ratios(std::cout, argc > 2 ? argv[2] : "");
        return 0;
    }
    benchmark::Initialize(&argc, argv, print_usage);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    bench::register_solver_benchmarks();
    bench::register_plane_benchmarks();
    bench::register_fit_benchmarks();
    bench::register_scale_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "rangelab-bench: " << error.what() << '\n';
    return 1;
}
