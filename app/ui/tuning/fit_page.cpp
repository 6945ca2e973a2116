#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <rangelab/base/text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::ui {
namespace {

using analysis::Tunable;
using editor::Fitter;

struct FitPageState : editor::Tab::State {
    ProfileId profile;
    bool previews = true;
};

std::string tunable_label(const Tunable& tunable) {
    return tunable.profile.text() + ", " + (tunable.is_move() ? "move" : tunable.terrain.text());
}

/// One profile's values at a time, each as a chip with its number.
void draw_tunable_chips(Fitter& fitter, const std::vector<analysis::Freedom>& freedoms) {
    const Scenario& scenario = fitter.editor().scenario();
    ProfileId& profile = fitter.editor().tab().state<FitPageState>().profile;
    if (find_by_id(scenario.profiles, profile) == nullptr) {
        profile = render::profile_of(scenario, fitter.editor().tab().view.who);
    }
    row("May change");
    profile = id_field("Fitted profile", profile, scenario.profiles).value_or(profile);
    for (std::size_t position = 0; position <= scenario.board.terrains.size(); ++position) {
        const Tunable tunable{profile, position == 0 ? TerrainId{}
                                                     : scenario.board.terrains[position - 1].id};
        const std::string label =
            fmt::format("{} {}", position == 0 ? "move" : tunable.terrain.text(),
                        to_string(*value_of(scenario, tunable)));
        const Scope scope{position};
        if (position > 0) {
            continue_line(chip_width(label));
        }
        if (chip(label, std::ranges::count(freedoms, tunable, &analysis::Freedom::tunable) > 0)) {
            fitter.toggle(tunable);
        }
        mark("vary " + key_of(tunable));
    }
}

void draw_limits(Fitter& fitter, const analysis::Freedom& freedom) {
    const std::string key = key_of(freedom.tunable);
    const CostField options{.least = Cost::from_ticks(freedom.tunable.is_move() ? 0 : 1),
                            .may_block = false};
    const Scope scope{key};
    const float label_width = ImGui::GetContentRegionAvail().x - px(166);
    ImGui::AlignTextToFramePadding();
    text(elided(tunable_label(freedom.tunable), label_width));
    align_right(px(160));
    ImGui::SetNextItemWidth(px(46));
    if (const auto low = cost_field("least " + key, freedom.low, options)) {
        fitter.set_low(freedom.tunable, *low);
    }
    ImGui::SameLine();
    text("to", colors().faint);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(46));
    if (const auto high = cost_field("most " + key, freedom.high, options)) {
        fitter.set_high(freedom.tunable, *high);
    }
    align_right(ImGui::GetFrameHeight());
    if (icon_button(icon::close, "Keep " + key + " as it is")) {
        fitter.toggle(freedom.tunable);
    }
}

void draw_fitted_values(Fitter& fitter, const analysis::Fit& fit) {
    if (std::ranges::none_of(fit.values, &analysis::FittedValue::is_change)) {
        paragraph("Every check holds already.", colors().good);
        return;
    }
    paragraph(fit.is_sure ? "The least change that makes every check hold:"
                          : "This makes every check hold. The search was stopped, so less may do:",
              colors().good);
    for (const analysis::FittedValue& value : fit.values) {
        if (value.is_change) {
            paragraph(fmt::format("{}: {} to {}", tunable_label(value.tunable),
                                  to_string(value.from), to_string(value.to)));
        }
    }
    bool& previews = fitter.editor().tab().state<FitPageState>().previews;
    if (primary_button("Apply")) {
        fitter.apply();
    }
    ImGui::SameLine();
    checkbox("Preview on the map", previews);
    if (previews) {
        fitter.preview();
    }
}

void draw_conflict(Fitter& fitter, const analysis::Fit& fit) {
    if (fit.conflict.empty()) {
        paragraph("Stopped before it found values, or was sure that there are none.");
        return;
    }
    paragraph(fmt::format("No values within these limits make {} hold{}:",
                          fit.conflict.size() == 1 ? "this" : "all of these",
                          fit.is_sure ? "" : ". The search was stopped, so fewer may conflict"),
              colors().problem);
    const editor::TunedGame::Shared maps = fitter.maps();
    for (const analysis::ExpectationPlace place : fit.conflict) {
        const Scope map_scope{place.map};
        const Scope scope{place.position};
        const io::Expectation& expectation =
            maps->tuned.maps[place.map].expectations[place.position];
        const std::string where = maps->names.size() > 1 ? maps->names[place.map] + ": " : "";
        if (wrapped_choice(icon::close, colors().problem, where + describe(expectation))) {
            fitter.show(place);
        }
        tooltip(expectation.note);
    }
}

void draw_fit_run(Fitter& fitter) {
    if (const auto fit = fitter.fit()) {
        fit->found ? draw_fitted_values(fitter, *fit) : draw_conflict(fitter, *fit);
        if (!fit->is_sure && button("Solve again")) {
            fitter.solve();
        }
    } else if (fitter.job().pending()) {
        draw_job_progress(fitter.job(), -px(80));
        ImGui::SameLine();
        if (button("Stop", -1)) {
            fitter.stop();
        }
    } else if (primary_button("Solve", -1)) {
        fitter.solve();
    }
}

} // namespace

void draw_fit_page(Fitter& fitter) {
    const editor::TunedGame::Shared maps = fitter.maps();
    if (fitter.editor().tab().in_sandbox() || !maps->has_expectations()) {
        note("Pin checks while you edit the map, and this finds the moves and costs under "
             "which they all hold.");
        return;
    }
    const std::vector<analysis::Freedom> freedoms = fitter.freedoms();
    draw_tunable_chips(fitter, freedoms);
    ImGui::Separator();
    if (freedoms.empty()) {
        note("Click the values that may change.");
        if (maps->names.size() > 1) {
            note(fmt::format("The checks of all {} maps count.", maps->names.size()));
        }
        return;
    }
    for (const analysis::Freedom& freedom : freedoms) {
        draw_limits(fitter, freedom);
    }
    row("In steps of");
    if (const auto step = cost_field("Fit step", fitter.step(),
                                     {.least = Cost::from_ticks(1), .may_block = false})) {
        fitter.set_step(*step);
    }
    if (!maps->unread.empty()) {
        paragraph("Left out, since they cannot be read: " + base::in_prose(maps->unread),
                  colors().problem);
    }
    draw_fit_run(fitter);
}

} // namespace rangelab::ui
