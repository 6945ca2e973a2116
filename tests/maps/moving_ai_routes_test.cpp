#include "support/places.hpp"
#include "support/printing.hpp"

#include <rangelab/io/moving_ai.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <cmath>
#include <sstream>

namespace rangelab::test {
namespace {

struct PublishedRoute {
    Cell start;
    Cell goal;
    double length = 0;
};

std::vector<PublishedRoute> published_routes(const std::filesystem::path& scenario_file) {
    std::istringstream lines{contents_of(scenario_file)};
    std::string skipped;
    std::getline(lines, skipped);
    std::vector<PublishedRoute> routes;
    // Bucket, map name, width and height come first.
    for (PublishedRoute route; lines >> skipped >> skipped >> skipped >> skipped >> route.start.x >>
                               route.start.y >> route.goal.x >> route.goal.y >> route.length;) {
        routes.push_back(route);
    }
    return routes;
}

/// Checks up to `most` routes of each map, from the shortest to the longest. Returns how many.
std::size_t check_published_routes(const std::filesystem::path& folder, std::size_t most) {
    std::size_t checked = 0;
    RangeSolver solver;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.path().extension() != ".map") {
            continue;
        }
        const std::string name = entry.path().string();
        CAPTURE(name);
        const Snapshot snapshot{io::read_moving_ai(contents_of(name), name).map.scenario};
        const std::vector<PublishedRoute> routes = published_routes(name + ".scen");
        const std::size_t count = std::min(most, routes.size());
        for (std::size_t sample = 1; sample <= count; ++sample, ++checked) {
            const PublishedRoute& published = routes[sample * routes.size() / count - 1];
            CAPTURE(published.start);
            CAPTURE(published.goal);
            Mover mover = snapshot.probe(published.start, snapshot.scenario().profiles.front().id);
            mover.move = Cost::unlimited();
            const double length =
                solver.find_route(mover, published.goal).value().cost().to_double();
            // Lengths are published to two decimals, and our diagonal is 0.001% short of root 2.
            CHECK(std::abs(length - published.length) <= 0.0051 + published.length * 1e-5);
        }
    }
    return checked;
}

} // namespace

TEST_CASE("Moving AI: a sample of the published route lengths") {
    if (const auto folder = corpus()) {
        CHECK(check_published_routes(*folder / "movingai", 8) == 72);
    }
}

// Takes minutes. Run it with: test-maps --no-skip --test-case='Moving AI: all*'
TEST_CASE("Moving AI: all the published route lengths" * doctest::skip()) {
    if (const auto folder = corpus()) {
        CHECK(check_published_routes(*folder / "movingai", SIZE_MAX) == 12'064);
    }
}

} // namespace rangelab::test
