#include <rangelab/analysis/fit.hpp>

#include "fit/search.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::analysis {
namespace {

using fitting::Axis;

std::string why_unknown(const TunedMaps& tuned, const Tunable& tunable) {
    return tuned.reached_by({tunable.profile}).empty()
               ? "there is no profile " + detail::in_quotes(tunable.profile.text())
               : "there is no terrain " + detail::in_quotes(tunable.terrain.text());
}

std::vector<Axis> axes_of(const FitRequest& request) {
    if (request.step == Cost{} || request.step > limits::cost) {
        throw Error{"the step must be a number above 0"};
    }
    if (request.freedoms.size() > FitRequest::freedom_limit) {
        throw Error{fmt::format("at most {} values can vary at once", FitRequest::freedom_limit)};
    }
    std::vector<Axis> axes;
    for (const auto& [tunable, low, high] : request.freedoms) {
        const std::optional<Cost> today = request.tuned.today(tunable);
        std::string fault;
        if (!today) {
            fault = why_unknown(request.tuned, tunable);
        } else if (std::ranges::count(axes, tunable, &Axis::tunable) > 0) {
            fault = "it is given twice";
        } else if (low > high || high > limits::cost) {
            fault = "its limits must be two numbers, the lower one first";
        } else if (low == Cost{} && !tunable.is_move()) {
            fault = "a terrain's cost must be above 0";
        } else {
            axes.push_back({tunable, low, request.step, (high - low).ticks() / request.step.ticks(),
                            *today, request.tuned.reached_by(tunable)});
            continue;
        }
        throw Error{fmt::format("{}: {}", key_of(tunable), fault)};
    }
    return axes;
}

bool may_stay(const Axis& axis) {
    return axis.today >= axis.low && axis.today <= axis.value(axis.last) &&
           (axis.today - axis.low).ticks() % axis.step.ticks() == 0;
}

/// The maps under some values, one for each axis.
class FittedMaps {
public:
    FittedMaps(const TunedMaps& tuned, const std::vector<Axis>& axes)
        : tuned_{&tuned}, axes_{&axes} {
        for (const Axis& axis : axes) {
            values.push_back({axis.tunable, axis.today, axis.today});
        }
    }

    /// A value that stays is written only if some profile would otherwise move differently.
    void set(const fitting::Box& point) {
        for (std::size_t axis = 0; axis < values.size(); ++axis) {
            values[axis].to = (*axes_)[axis].value(point[axis].first);
            values[axis].is_change = true;
        }
        const std::vector<detail::ResolvedProfile> intended = all_profiles();
        for (FittedValue& value : values) {
            value.is_change = value.from != value.to;
            value.is_change = value.is_change || all_profiles() != intended;
        }
    }

    base::Task<bool> all_hold(std::stop_token cancel) const {
        for (std::size_t map = 0; map < tuned_->maps.size(); ++map) {
            auto checking = verdicts(Snapshot{scenario(map)},
                                     checklist_of(tuned_->maps[map], tuned_->in_effect), cancel);
            const double done = base::share(map, tuned_->maps.size());
            const std::vector<bool> passed = co_await checking.as_share(done, done);
            if (std::find(passed.begin(), passed.end(), false) != passed.end()) {
                co_return false;
            }
        }
        co_return true;
    }

    std::vector<FittedValue> values;

private:
    Scenario scenario(std::size_t map) const {
        Scenario changed = tuned_->maps[map].scenario;
        for (std::size_t axis = 0; axis < values.size(); ++axis) {
            if (values[axis].is_change && std::ranges::binary_search((*axes_)[axis].maps, map)) {
                changed = edits::changed(std::move(changed),
                                         setting(values[axis].tunable, values[axis].to));
            }
        }
        return changed;
    }

    std::vector<detail::ResolvedProfile> all_profiles() const {
        std::vector<detail::ResolvedProfile> profiles;
        const auto add = [&](const Scenario& rules) {
            for (const Profile& profile : rules.profiles) {
                profiles.push_back(detail::resolve_profile(rules, profile));
            }
        };
        for (std::size_t map = 0; map < tuned_->maps.size(); ++map) {
            const Scenario plain = scenario(map);
            add(plain);
            for (const io::Variant& variant : tuned_->maps[map].variants) {
                add(io::under_variant(plain, variant));
            }
        }
        return profiles;
    }

    const TunedMaps* tuned_;
    const std::vector<Axis>* axes_;
};

} // namespace

base::Task<Fit> fit(FitRequest request, std::stop_token cancel,
                    std::function<bool()> has_had_enough) {
    const std::function<bool()> should_stop = [&] {
        base::throw_if_cancelled(cancel);
        return has_had_enough && has_had_enough();
    };
    const TunedMaps& tuned = request.tuned;
    fitting::Problem problem{axes_of(request), cancel};
    FittedMaps fitted{tuned, problem.axes()};
    Fit result;
    if (std::ranges::all_of(problem.axes(), may_stay)) {
        base::Task<bool> checking = fitted.all_hold(cancel);
        result.found = co_await checking.as_share(0, 0.02);
        if (result.found) {
            result.values = fitted.values;
            co_return std::move(result);
        }
    }
    for (std::size_t map = 0; map < tuned.maps.size(); ++map) {
        problem.add_map(map, Snapshot{tuned.maps[map].scenario},
                        checklist_of(tuned.maps[map], tuned.in_effect));
        co_yield 0.02 + 0.03 * base::share(map, tuned.maps.size());
    }

    auto searching =
        search(problem, problem.clauses(), fitting::Wanted::nearest_point, should_stop);
    fitting::SearchResult best = co_await searching.as_share(0.05, 0.8);
    if (best.point) {
        fitted.set(*best.point);
        base::Task<bool> checking = fitted.all_hold(cancel);
        result.found = co_await checking.as_share(0.8, 1);
        if (!result.found) {
            throw Error{"the values that were found fail when checked again; this is a bug"};
        }
        result.values = fitted.values;
    } else if (best.is_complete) {
        auto shrinking = smallest_conflict(problem, best.culprits, should_stop);
        best = co_await shrinking.as_share(0.8, 1);
        result.conflict.assign(best.culprits.begin(), best.culprits.end());
    }
    result.is_sure = best.is_complete;
    co_return std::move(result);
}

} // namespace rangelab::analysis
