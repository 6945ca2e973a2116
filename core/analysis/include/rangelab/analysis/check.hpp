#pragma once

#include <rangelab/base/task.hpp>
#include <rangelab/io/expectation.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace rangelab::io {
struct Map;
}

namespace rangelab::analysis {

/// A map's expectations, and what they name besides its scenario.
struct Checklist {
    std::vector<io::Expectation> expectations{};
    std::vector<io::NamedRegion> regions{};
    std::vector<io::Variant> variants{};
    io::VariantId in_effect{}; ///< For those that name no variant; empty for the plain rules.

    friend bool operator==(const Checklist&, const Checklist&) = default;
};

Checklist checklist_of(const io::Map& map, io::VariantId in_effect = {});

struct Outcome {
    bool passed = false;
    std::string found{};      ///< What is in fact so: "2 points short: the cheapest route costs 7".
    std::optional<Cell> at{}; ///< The cell that this is about; none if the place is gone.
    UnitId unit{};            ///< The mover or attacker that this is about, if any.
    io::VariantId variant{};  ///< The first under which it fails.

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// One outcome for each expectation, in order. `snapshot` has no variant in effect. Those about one
/// unit or team share a search.
base::Task<std::vector<Outcome>> check_expectations(Snapshot snapshot, Checklist checklist,
                                                    std::stop_token cancel = {});

/// Whether each holds, without the searches that it takes to say why not.
base::Task<std::vector<bool>> verdicts(Snapshot snapshot, Checklist checklist,
                                       std::stop_token cancel = {});

} // namespace rangelab::analysis
