#include <rangelab/analysis/fit.hpp>

#include "fit/problem.hpp"

#include <rangelab/board/limits.hpp>
#include <rangelab/edits/sharing.hpp>
#include <rangelab/edits/variants.hpp>

#include <algorithm>
#include <cstdlib>

namespace rangelab::analysis {
namespace {

using fitting::Notch;

/// How far from `good` towards `end` the clause holds without a break.
Notch holds_until(fitting::Problem& problem, fitting::ClauseIndex clause, Notch good, Notch end) {
    const Notch direction = end < good ? -1 : 1;
    for (Notch stride = std::abs(end - good); stride > 0;) {
        const Notch next = good + direction * stride;
        if (problem.judge(clause, {{std::min(good, next), std::max(good, next)}}) ==
            fitting::Truth::yes) {
            good = next;
            stride = std::min(stride, std::abs(end - good));
        } else if (stride == 1 && problem.judge(clause, {{next, next}}) == fitting::Truth::yes) {
            good = next;
            stride = std::min<Notch>(1, std::abs(end - good));
        } else {
            stride /= 2;
        }
    }
    return good;
}

/// Today's value is on it.
fitting::Axis axis_around(const TunedMaps& tuned, const Tunable& tunable, Cost today, Cost step) {
    const Cost least = Cost::from_ticks(tunable.is_move() ? 0 : 1);
    const Cost low = today - step.times((today - least).ticks() / step.ticks());
    const Cost high = std::min(today + Slack::horizon, limits::cost);
    return {
        tunable, low, step, (high - low).ticks() / step.ticks(), today, tuned.reached_by(tunable)};
}

/// Narrows `free` to where the problem's expectations hold, of those that do at `now`.
void keep_holding(fitting::Problem& problem, Notch now, fitting::Stretch& free) {
    std::map<ExpectationPlace, std::vector<fitting::ClauseIndex>> by_expectation;
    for (const fitting::ClauseIndex clause : problem.clauses()) {
        by_expectation[problem.source_of(clause)].push_back(clause);
    }
    for (const auto& [place, clauses] : by_expectation) {
        const auto varies = [&](fitting::ClauseIndex clause) { return problem.varies(clause); };
        const auto holds = [&](fitting::ClauseIndex clause) {
            return problem.judge(clause, {{now, now}}) == fitting::Truth::yes;
        };
        if (std::ranges::any_of(clauses, varies) && std::ranges::all_of(clauses, holds)) {
            for (const fitting::ClauseIndex clause : clauses) {
                free = {holds_until(problem, clause, now, free.first),
                        holds_until(problem, clause, now, free.last)};
            }
        }
    }
}

} // namespace

base::Task<std::map<Tunable, Slack>> find_slack(TunedMaps tuned, std::vector<Tunable> tunables,
                                                Cost step, std::stop_token cancel) {
    std::vector<Snapshot> snapshots;
    snapshots.reserve(tuned.maps.size());
    for (const io::Map& map : tuned.maps) {
        snapshots.emplace_back(map.scenario);
    }
    std::map<Tunable, Slack> slack;
    for (std::size_t done = 0; done < tunables.size(); ++done) {
        const Cost today = tuned.today(tunables[done]).value_or(Cost::blocked());
        if (!today.is_finite()) {
            continue;
        }
        const fitting::Axis axis = axis_around(tuned, tunables[done], today, step);
        fitting::Stretch free{0, axis.last};
        for (const std::size_t map : axis.maps) {
            fitting::Problem problem{std::vector(1, axis), cancel};
            problem.add_map(map, snapshots[map], checklist_of(tuned.maps[map], tuned.in_effect));
            keep_holding(problem, (today - axis.low).ticks() / step.ticks(), free);
            co_yield base::share(done, tunables.size());
        }
        Slack& found = slack[tunables[done]];
        found.least = free.first > 0 ? std::optional{axis.value(free.first)} : std::nullopt;
        found.most = free.last < axis.last ? std::optional{axis.value(free.last)} : std::nullopt;
    }
    co_return std::move(slack);
}

base::Task<std::vector<bool>> all_hold_after(TunedMaps tuned, std::vector<edits::Change> changes,
                                             std::stop_token cancel) {
    const std::size_t home = tuned.home.value_or(0);
    std::vector<bool> answers;
    for (const edits::Change& change : changes) {
        io::Map edited = tuned.maps.at(home);
        edits::apply_change_under(edited, tuned.in_effect, change);
        edits::share_changes(tuned.maps[home], edited);
        bool holds = true;
        for (std::size_t after = 0; holds && after < tuned.maps.size(); ++after) {
            io::Map map = after == 0 ? edited : tuned.maps[(home + after) % tuned.maps.size()];
            if (after > 0 && map.rulebook && edited.rulebook) {
                edits::follow_rulebook(map, edited.rulebook->book, edited.rulebook->successions);
            }
            auto checking =
                verdicts(Snapshot{map.scenario}, checklist_of(map, tuned.in_effect), cancel);
            const double done = base::share(answers.size(), changes.size());
            const std::vector<bool> passed = co_await checking.as_share(done, done);
            holds = std::find(passed.begin(), passed.end(), false) == passed.end();
        }
        answers.push_back(holds);
    }
    co_return std::move(answers);
}

} // namespace rangelab::analysis
