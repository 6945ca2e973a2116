#include <rangelab/importers/junit.hpp>

#include "support/text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace rangelab::importers {

std::string write_junit(const std::vector<JunitSuite>& suites) {
    using Result = JunitCase::Result;
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("testsuites");
    for (const JunitSuite& suite : suites) {
        pugi::xml_node group = root.append_child("testsuite");
        group.append_attribute("name") = shown_name(suite.name).c_str();
        group.append_attribute("tests") = suite.cases.size();
        group.append_attribute("failures") =
            std::ranges::count(suite.cases, Result::failure, &JunitCase::result);
        group.append_attribute("errors") =
            std::ranges::count(suite.cases, Result::error, &JunitCase::result);
        group.append_attribute("time") = fmt::format("{:.3f}", suite.time.count()).c_str();
        for (const JunitCase& each : suite.cases) {
            pugi::xml_node test = group.append_child("testcase");
            test.append_attribute("classname") = shown_name(suite.name).c_str();
            test.append_attribute("name") = shown_name(each.name).c_str();
            if (each.result != Result::passed) {
                pugi::xml_node reason =
                    test.append_child(each.result == Result::failure ? "failure" : "error");
                reason.append_attribute("message") = shown_name(each.message).c_str();
                reason.text() = shown_name(each.message).c_str();
            }
        }
        std::string output;
        for (const std::string& line : suite.output) {
            output += line + '\n';
        }
        group.append_child("system-out").text() = shown_name(output).c_str();
    }
    std::ostringstream out;
    document.save(out, "  ");
    return out.str();
}

} // namespace rangelab::importers
