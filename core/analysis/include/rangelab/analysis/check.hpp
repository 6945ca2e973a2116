#pragma once

#include <rangelab/base/task.hpp>
#include <rangelab/io/expectation.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <stop_token>
#include <string>
#include <vector>

namespace rangelab::analysis {

struct Outcome {
    bool passed = false;
    std::string found; ///< What is in fact so: "2 points short: the cheapest route costs 7".

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// One outcome for each expectation, in order. Those about one unit or team share a search.
base::Task<std::vector<Outcome>> check_expectations(Snapshot snapshot,
                                                    std::vector<io::Expectation> expectations,
                                                    std::stop_token cancel = {});

} // namespace rangelab::analysis
