#include "mapping/unpriced.hpp"

#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace rangelab::importers {
namespace {

/// The commonest first: "t:0 (3 cells), t:1 (1 cell)".
std::string with_counts(const std::map<TerrainId, std::size_t>& cells) {
    constexpr std::size_t most_shown = 12;
    std::multimap<std::size_t, TerrainId, std::greater<>> by_count;
    for (const auto& [id, count] : cells) {
        by_count.emplace(count, id);
    }
    std::vector<std::string> phrases;
    for (const auto& [count, id] : by_count) {
        if (phrases.size() == most_shown) {
            phrases.push_back(fmt::format("{} more", cells.size() - most_shown));
            break;
        }
        phrases.push_back(fmt::format("{} ({})", id.text(), base::counted(count, "cell")));
    }
    return base::in_prose(phrases);
}

} // namespace

void report_unpriced(const std::map<TerrainId, std::size_t>& cells, bool has_costs,
                     const ImportPlan& plan, Import& result) {
    if (result.needs_prices) {
        result.losses.emplace_back(
            "the file says nothing about movement, so every cost is a guess");
    }
    if (plan.keeps_apart && !cells.empty()) {
        result.losses.push_back("each of these tiles is a terrain that costs 1 until the mapping "
                                "has costs.KEY for it: " +
                                with_counts(cells));
        return;
    }
    // Beside tiles that have costs, plain ground that has none is meant to cost 1.
    std::vector<std::string> names;
    for (const auto& [id, count] : cells) {
        if (!has_costs || is_hard_going(id.text())) {
            names.push_back(id.text());
        }
    }
    std::ranges::stable_partition(names, is_hard_going);
    if (!names.empty()) {
        result.losses.push_back("no cost is given for these terrains, so they cost 1: " +
                                listed(names));
    } else if (!has_costs && !result.needs_prices && plan.mapping.costs.empty() &&
               !result.tiles.empty()) {
        result.losses.emplace_back("no tile has a cost, so each that is open costs 1");
    }
}

} // namespace rangelab::importers
