#include <rangelab/base/task.hpp>

#include <doctest/doctest.h>

#include <memory>
#include <vector>

namespace rangelab::base {
namespace {

Task<int> sum_up_to(int last, std::shared_ptr<int> witness = nullptr) {
    int sum = 0;
    for (int term = 1; term <= last; ++term) {
        sum += term;
        co_yield static_cast<double>(term) / last;
    }
    if (last < 0) {
        throw Error{"no sum"};
    }
    co_return witness ? *witness : sum;
}

Task<int> two_sums(int first, int second, std::shared_ptr<int> witness = nullptr) {
    Task<int> one = sum_up_to(first, std::move(witness));
    const int sum = co_await one.as_share(0, 0.5);
    Task<int> other = sum_up_to(second);
    const int more = co_await other.as_share(0.5, 1);
    co_return sum + more;
}

} // namespace

TEST_CASE("a task reports the progress of its parts as shares of its own") {
    std::vector<double> reported;
    CHECK(two_sums(2, 4).run({.report = [&](double share) { reported.push_back(share); }}) == 13);
    CHECK(reported == std::vector{0.0, 0.25, 0.5, 0.5, 0.625, 0.75, 0.875, 1.0});
}

TEST_CASE("a task passes on the failure of a part, and stops when asked to") {
    CHECK_THROWS_WITH(two_sums(2, -1).run(), "no sum");
    std::stop_source stop;
    const Progress impatient{stop.get_token(), [&](double /*share*/) { stop.request_stop(); }};
    CHECK_THROWS_AS(sum_up_to(3).run(impatient), Cancelled);
}

TEST_CASE("an abandoned task lets go of all that its parts hold") {
    const auto witness = std::make_shared<int>(0);
    {
        Task<int> task = two_sums(5, 5, witness);
        CHECK_FALSE(task.step());
        CHECK_FALSE(task.step());
        CHECK(witness.use_count() == 2);
    }
    CHECK(witness.use_count() == 1);
}

} // namespace rangelab::base
