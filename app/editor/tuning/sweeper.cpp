#include "editor/tuning/sweeper.hpp"

#include "editor/tuning/why.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/edits/plain_words.hpp>

#include <algorithm>
#include <cmath>

namespace rangelab::editor {
namespace {

struct SweepSettings : Tab::State {
    analysis::Sweep sweep{.to = Cost::points(12)};
};

Cost round_value_in(const analysis::Sweep& interval, double share) {
    const double span = (interval.to - interval.from).to_double();
    const double notch = span > 24 ? 1 : span > 8 ? 0.5 : span > 2 ? 0.25 : 0.05;
    const double value = std::round((interval.from.to_double() + span * share) / notch) * notch;
    return std::clamp(Cost::nearest(value), interval.from, interval.to);
}

} // namespace

Standpoint Sweeper::standpoint() const {
    return {editor().before_preview().snapshot, editor().before_preview().view};
}

analysis::Sweep Sweeper::sweep() const {
    analysis::Sweep sweep = editor().tab().state<SweepSettings>().sweep;
    if (sweep.terrain && find_by_id(editor().before_preview().snapshot.scenario().board.terrains,
                                    *sweep.terrain) == nullptr) {
        return SweepSettings{}.sweep;
    }
    const std::optional<analysis::SweepSubject> price = chosen_price();
    if (sweep.price && !price) {
        return SweepSettings{}.sweep;
    }
    const Cost lowest = price ? price->lowest : Cost::from_ticks(sweep.terrain ? 1 : 0);
    sweep.from = std::clamp(sweep.from, lowest, limits::cost);
    sweep.to = std::clamp(sweep.to, sweep.from, limits::cost);
    return sweep;
}

void Sweeper::choose(const std::optional<TerrainId>& terrain) {
    const std::optional<Mover> subject = mover();
    const Cost move = subject && subject->move.is_finite() ? subject->move : Cost::points(6);
    editor().tab().state<SweepSettings>().sweep =
        terrain ? analysis::Sweep{terrain, Cost::from_ticks(5'000), move + Cost::points(1)}
                : analysis::Sweep{.to = std::max(move.times(2), Cost::points(4))};
}

std::vector<analysis::SweepSubject> Sweeper::prices() const {
    std::vector<analysis::SweepSubject> subjects;
    if (const std::optional<Mover> subject = mover()) {
        subjects = analysis::sweep_subjects(*subject);
    }
    std::erase_if(subjects, [](const analysis::SweepSubject& each) { return !each.sweep.price; });
    return subjects;
}

std::optional<analysis::SweepSubject> Sweeper::chosen_price() const {
    const std::optional<analysis::Change>& price =
        editor().tab().state<SweepSettings>().sweep.price;
    if (!price) {
        return std::nullopt;
    }
    for (const analysis::SweepSubject& each : prices()) {
        if (each.sweep.price == price) {
            return each;
        }
    }
    return std::nullopt;
}

void Sweeper::choose_price(const analysis::SweepSubject& price) {
    editor().tab().state<SweepSettings>().sweep = price.sweep;
}

void Sweeper::set_from(Cost from) {
    const analysis::Sweep now = sweep();
    editor().tab().state<SweepSettings>().sweep = {now.terrain, from, std::max(from, now.to),
                                                   now.price};
}

void Sweeper::set_to(Cost to) {
    const analysis::Sweep now = sweep();
    editor().tab().state<SweepSettings>().sweep = {now.terrain, std::min(to, now.from), to,
                                                   now.price};
}

Cost Sweeper::current_value() const {
    if (const std::optional<analysis::SweepSubject> price = chosen_price()) {
        return price->value;
    }
    const Mover subject = *mover();
    const std::optional<TerrainId> terrain = sweep().terrain;
    const StepRules& rules = subject.step_rules;
    return terrain ? rules.snapshot().terrain_cost(rules.profile().id, *terrain)
                   : subject.points.value_or(subject.move);
}

std::shared_ptr<const std::vector<analysis::SweepCurve>> Sweeper::curves() {
    const auto run = [](const Inputs& inputs, const base::Progress& progress) {
        return analysis::run_sweep(*inputs.standpoint.mover(), inputs.sweep, progress.cancel);
    };
    return mover() ? curves_.of({standpoint(), sweep()}, run) : nullptr;
}

base::Task<std::vector<Sweeper::Trial>> Sweeper::try_values(const TrialInputs& inputs,
                                                            const base::Progress& progress) {
    constexpr std::size_t parts =
        96; // More than there are round values in an interval of up to 96.
    const Mover subject = *inputs.swept.standpoint.mover();
    std::vector<Trial> trials;
    std::vector<analysis::Change> changes;
    for (std::size_t part = 0; part <= parts; ++part) {
        const Cost value = round_value_in(inputs.swept.sweep, base::share(part, parts));
        if (trials.empty() || trials.back().value != value) {
            trials.emplace_back().value = value;
            changes.push_back(analysis::sweep_change(subject, inputs.swept.sweep, value));
        }
    }
    analysis::TunedMaps tuned = inputs.maps->tuned;
    tuned.in_effect = inputs.variant;
    auto trying = analysis::all_hold_after(std::move(tuned), changes, progress.cancel);
    const std::vector<bool> passes = co_await trying.as_share(0, 1);
    for (std::size_t position = 0; position < trials.size(); ++position) {
        trials[position].passes = passes[position];
    }
    co_return std::move(trials);
}

std::shared_ptr<const std::vector<Sweeper::Trial>> Sweeper::trials() {
    const TunedGame::Shared maps = game_.maps();
    return mover() && maps->has_expectations() && !editor().tab().in_sandbox()
               ? trials_.of(
                     {{standpoint(), sweep()}, maps, editor().before_preview().origin.variant},
                     try_values)
               : nullptr;
}

Cost Sweeper::value_at(double share) const {
    return round_value_in(sweep(), share);
}

void Sweeper::adopt(Cost value) {
    if (const std::optional<Mover> subject = mover()) {
        make_change(editor(), analysis::sweep_change(*subject, sweep(), value));
    }
}

void Sweeper::stage_preview(Stage& stage) {
    const std::optional<Cost> value = std::exchange(wanted_, std::nullopt);
    const std::optional<Mover> subject = value ? mover() : std::nullopt;
    if (!subject) {
        return;
    }
    const analysis::Change change = analysis::sweep_change(*subject, sweep(), *value);
    stage.snapshot = preview_.of(stage.snapshot, change, [&](Scenario& scenario) {
        scenario = changed(std::move(scenario), change);
    });
    stage.origin.preview = Preview::sweep;
    title_ = "Preview: " + plain_words(change);
    if (sweep().varies_move()) {
        stage.view.move.reset();
    }
}

void Sweeper::annotate(Picture& picture) {
    if (picture.origin.preview == Preview::sweep) {
        picture.title = title_;
    }
}

std::vector<std::pair<std::size_t, std::size_t>>
passing_runs(std::span<const Sweeper::Trial> trials) {
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    for (std::size_t position = 0; position < trials.size(); ++position) {
        if (trials[position].passes) {
            if (runs.empty() || runs.back().second != position) {
                runs.emplace_back(position, position);
            }
            ++runs.back().second;
        }
    }
    return runs;
}

std::string list_passing(std::span<const Sweeper::Trial> trials) {
    std::vector<std::string> phrases;
    for (const auto& [first, end] : passing_runs(trials)) {
        phrases.push_back(to_string(trials[first].value) +
                          (end == first + 1 ? "" : " to " + to_string(trials[end - 1].value)));
    }
    return base::in_prose(phrases);
}

std::string list_jumps(const analysis::SweepCurve& curve) {
    constexpr std::size_t most_listed = 12;
    std::string list;
    for (std::size_t position = 1; position < curve.points.size(); ++position) {
        if (position > most_listed) {
            return list + "...";
        }
        // One tick past a round number is where that number stops being enough.
        const Cost value = curve.points[position].value;
        list += position > 1 ? ", " : "";
        list += value.ticks() % 100 == 1 ? "above " + to_string(value - Cost::from_ticks(1))
                                         : to_string(value);
    }
    return list;
}

} // namespace rangelab::editor
