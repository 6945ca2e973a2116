#include "editor/tuning/fitter.hpp"

#include <rangelab/board/limits.hpp>

#include <algorithm>

namespace rangelab::editor {
namespace {

struct FitSettings : Tab::State {
    std::vector<analysis::Freedom> freedoms;
    std::optional<Cost> step;

    auto find(const analysis::Tunable& tunable) {
        return std::ranges::find(freedoms, tunable, &analysis::Freedom::tunable);
    }
};

/// Three steps each way, so that today's value is among those tried.
analysis::Freedom freedom_around(const analysis::Tunable& tunable, Cost today, Cost step) {
    constexpr std::int64_t steps = 3;
    if (!today.is_finite()) {
        return {tunable, step, step.times(2 * steps)};
    }
    const std::int64_t below =
        std::min(steps, (today - Cost::from_ticks(1)).ticks() / step.ticks());
    return {tunable, today - step.times(below), std::min(today + step.times(steps), limits::cost)};
}

} // namespace

std::vector<analysis::Freedom> Fitter::freedoms() const {
    std::vector<analysis::Freedom> valid = editor().tab().state<FitSettings>().freedoms;
    std::erase_if(valid, [&](const analysis::Freedom& freedom) {
        return !value_of(editor().scenario(), freedom.tunable);
    });
    return valid;
}

void Fitter::toggle(const analysis::Tunable& tunable) {
    auto& settings = editor().tab().state<FitSettings>();
    if (const auto ticked = settings.find(tunable); ticked != settings.freedoms.end()) {
        settings.freedoms.erase(ticked);
    } else if (const std::optional<Cost> today = value_of(editor().scenario(), tunable)) {
        settings.freedoms.push_back(freedom_around(tunable, *today, step()));
    }
}

void Fitter::set_low(const analysis::Tunable& tunable, Cost low) {
    analysis::Freedom& freedom = *editor().tab().state<FitSettings>().find(tunable);
    freedom = {tunable, low, std::max(low, freedom.high)};
}

void Fitter::set_high(const analysis::Tunable& tunable, Cost high) {
    analysis::Freedom& freedom = *editor().tab().state<FitSettings>().find(tunable);
    freedom = {tunable, std::min(high, freedom.low), high};
}

Cost Fitter::step() const {
    const std::optional<Cost> chosen = editor().tab().state<FitSettings>().step;
    return chosen ? *chosen : maps()->natural_step;
}

void Fitter::set_step(Cost step) {
    editor().tab().state<FitSettings>().step = step;
}

void Fitter::solve() {
    has_had_enough_ = std::make_shared<std::atomic<bool>>(false);
    fit_.start(problem(),
               [stopped = has_had_enough_](const Problem& asked, const base::Progress& progress) {
                   return analysis::fit({asked.maps->tuned, asked.freedoms, asked.step},
                                        progress.cancel, [stopped] { return stopped->load(); });
               });
}

void Fitter::update() {
    if (fit_.key() && fit_.key() != problem()) {
        fit_.reset();
    }
    fit_.result(); // It is collected even while another page shows.
    if (!shows_slack) {
        slack_.reset();
    }
}

std::shared_ptr<const analysis::Fit> Fitter::fit() {
    return fit_.key() && fit_.key() == problem() ? fit_.result() : nullptr;
}

std::vector<edits::Change> Fitter::changes() {
    std::vector<edits::Change> changes;
    if (const auto found = fit()) {
        for (const analysis::FittedValue& value : found->values) {
            if (value.is_change) {
                changes.push_back(setting(value.tunable, value.to));
            }
        }
    }
    return changes;
}

void Fitter::apply() {
    const std::vector<edits::Change> fitted = changes();
    editor().edit("Fit the costs", [&](io::Map& map) {
        for (const edits::Change& change : fitted) {
            apply_change(map, change);
        }
    });
    editor().tab().view.move.reset(); // It would hide a new move.
}

void Fitter::show(analysis::ExpectationPlace place) {
    if (game_.open(place.map)) {
        checks_.open_entry(place.position);
    }
}

std::shared_ptr<const Fitter::SlackTable> Fitter::slack() {
    const auto find = [](const Problem& asked, const base::Progress& progress) {
        const analysis::TunedMaps& tuned = asked.maps->tuned;
        const Scenario& scenario = tuned.maps.at(*tuned.home).scenario;
        std::vector<analysis::Tunable> tunables;
        for (const Profile& profile : scenario.profiles) {
            tunables.push_back({profile.id});
            for (const Terrain& terrain : scenario.board.terrains) {
                tunables.push_back({profile.id, terrain.id});
            }
        }
        return analysis::find_slack(tuned, tunables, asked.step, progress.cancel);
    };
    return slack_.of({maps(), {}, step()}, find);
}

void Fitter::stage_preview(Stage& stage) {
    const std::vector<edits::Change> fitted =
        std::exchange(wants_preview_, false) ? changes() : std::vector<edits::Change>{};
    if (fitted.empty()) {
        return;
    }
    stage.snapshot = preview_.of(stage.snapshot, fitted, [&](Scenario& scenario) {
        for (const edits::Change& change : fitted) {
            scenario = changed(std::move(scenario), change);
        }
        if (const io::Variant* variant =
                find_by_id(editor().map().variants, stage.origin.variant)) {
            scenario = io::under_variant(std::move(scenario), *variant);
        }
    });
    stage.origin.preview = Preview::fit;
    stage.view.move.reset();
}

void Fitter::annotate(Picture& picture) {
    if (picture.origin.preview == Preview::fit) {
        picture.title = "Preview: the fitted values";
    }
}

std::string slack_text(const analysis::Slack& slack) {
    if (slack.least && slack.most) {
        return slack.least == slack.most
                   ? "= " + to_string(*slack.most)
                   : to_string(*slack.least) + "\u2013" + to_string(*slack.most);
    }
    if (slack.least) {
        return "min " + to_string(*slack.least);
    }
    return slack.most ? "max " + to_string(*slack.most) : "";
}

} // namespace rangelab::editor
