#include "support/places.hpp"

#include <doctest/doctest.h>

namespace rangelab::test {

TEST_CASE("the manual's programs are the examples that are built and run") {
    const auto shows = [](const char* page, const char* file) {
        return contents_of(in_source("docs") / page)
                   .find(contents_of(in_source("examples") / file)) != std::string::npos;
    };
    CHECK(shows("library.md", "first_program/main.cpp"));
    CHECK(shows("library.md", "first_program/output.txt"));
    CHECK(shows("library.md", "load_a_map/main.cpp"));
    CHECK(shows("library.md", "load_a_map/output.txt"));
    CHECK(shows("c.md", "from_c/main.c"));
    CHECK(shows("c.md", "from_c/output.txt"));
}

} // namespace rangelab::test
