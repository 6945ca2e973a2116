#include "cli/progress_line.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace rangelab::test {
namespace {

/// Tells when a progress line has been drawn on it.
class WatchedTerminal : public std::stringbuf {
public:
    std::atomic<bool> shows_a_share = false;

private:
    int sync() override {
        shows_a_share = str().ends_with('%');
        shows_a_share.notify_all();
        return 0;
    }
};

} // namespace

TEST_CASE("a progress line shows after a silence, and leaves the terminal clean") {
    WatchedTerminal screen;
    std::ostream terminal{&screen};
    {
        cli::ProgressLine line{{&terminal}, std::chrono::milliseconds{5}};
        line.listener().reached(0.25);
        screen.shows_a_share.wait(false);
    }
    CHECK(screen.str().starts_with("\rworking: "));
    CHECK(screen.str().find(" s, 25%") != std::string::npos);
    CHECK(screen.str().ends_with("      \r"));

    std::ostringstream quick;
    {
        const cli::ProgressLine line{{&quick}, std::chrono::hours{1}};
        quick << "result";
    }
    CHECK(quick.str() == "result");
}

} // namespace rangelab::test
