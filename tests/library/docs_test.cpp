#include "support/places.hpp"

#include <doctest/doctest.h>

namespace rangelab::test {

TEST_CASE("the manual's first program is the example that is built and run") {
    const std::string page = contents_of(in_source("docs/library.md"));
    for (const char* file : {"main.cpp", "output.txt"}) {
        CAPTURE(file);
        CHECK(page.find(contents_of(in_source("examples/first_program") / file)) !=
              std::string::npos);
    }
}

} // namespace rangelab::test
