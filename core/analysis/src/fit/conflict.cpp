#include "fit/search.hpp"

#include <algorithm>

namespace rangelab::analysis::fitting {
namespace {

/// Looks for at most `room` more expectations, none of them `barred`, so that `chosen` has one from
/// each of `sets`.
bool hit_all(const std::vector<Expectations>& sets, std::size_t room, Expectations barred,
             Expectations& chosen, const std::function<bool()>& has_had_enough) {
    const Expectations* smallest = nullptr;
    for (const Expectations& set : sets) {
        if ((smallest == nullptr || set.size() < smallest->size()) &&
            std::ranges::none_of(chosen,
                                 [&](ExpectationPlace each) { return set.contains(each); })) {
            smallest = &set;
        }
    }
    if (smallest == nullptr || room == 0 || has_had_enough()) {
        return smallest == nullptr;
    }
    for (const ExpectationPlace candidate : *smallest) {
        if (barred.insert(candidate).second) {
            chosen.insert(candidate);
            if (hit_all(sets, room - 1, barred, chosen, has_had_enough)) {
                return true;
            }
            chosen.erase(candidate);
        }
    }
    return false;
}

Expectations failing_at(Problem& problem, const std::vector<ClauseIndex>& clauses,
                        const Box& point) {
    Expectations failing;
    for (const ClauseIndex clause : clauses) {
        if (!failing.contains(problem.source_of(clause)) &&
            problem.judge(clause, point) == Truth::no) {
            failing.insert(problem.source_of(clause));
        }
    }
    return failing;
}

} // namespace

// A conflict has a member that fails at each point. So take the fewest expectations that have one
// for each point seen so far: either they conflict, or they hold at a point that is new.
base::Task<SearchResult> smallest_conflict(Problem& problem, Expectations culprits,
                                           const std::function<bool()>& has_had_enough) {
    std::vector<ClauseIndex> doubtful = problem.clauses();
    const Box whole = problem.whole();
    std::erase_if(doubtful,
                  [&](ClauseIndex clause) { return problem.judge(clause, whole) == Truth::yes; });
    std::vector<Expectations> failures;
    SearchResult result;
    result.culprits = std::move(culprits);
    for (std::size_t size = 1; size < result.culprits.size() && result.is_complete;) {
        Expectations chosen;
        if (!hit_all(failures, size, Expectations{}, chosen, has_had_enough)) {
            result.is_complete = !has_had_enough();
            ++size;
            continue;
        }
        std::vector<ClauseIndex> clauses = doubtful;
        std::erase_if(clauses,
                      [&](ClauseIndex each) { return !chosen.contains(problem.source_of(each)); });
        auto searching = search(problem, std::move(clauses), Wanted::any_point, has_had_enough);
        const double before = base::share(size - 1, result.culprits.size());
        const SearchResult trial = co_await searching.as_share(before, before);
        result.is_complete = trial.is_complete;
        if (trial.point) {
            failures.push_back(failing_at(problem, doubtful, *trial.point));
        } else if (trial.is_complete) {
            result.culprits = std::move(chosen);
        }
    }
    co_return std::move(result);
}

} // namespace rangelab::analysis::fitting
