#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

/// The JUnit XML report that CI services display.
namespace rangelab::importers {

struct JunitCase {
    enum class Result : std::uint8_t { passed, failure, error };

    std::string name;
    Result result = Result::passed;
    std::string message; ///< Unless it passed.
};

struct JunitSuite {
    std::string name;
    std::vector<JunitCase> cases;
    std::vector<std::string> output; ///< Lines.
    std::chrono::duration<double> time{};
};

std::string write_junit(const std::vector<JunitSuite>& suites);

} // namespace rangelab::importers
