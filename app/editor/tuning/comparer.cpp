#include "editor/tuning/comparer.hpp"

#include "editor/tables/rule_sheet.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/edits/occupants.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::editor {
namespace {

/// The profile of the view's mover, or else the map's first.
const ProfileId& compared_profile(const Picture& picture) {
    const std::optional<Mover> mover = render::mover_of(picture.snapshot, picture.view);
    return picture.snapshot.scenario()
        .profiles[mover ? mover->step_rules.detail_identity().profile : 0]
        .id;
}

std::string compared_policy(const Picture& picture, std::string_view key) {
    return rule_state(picture.snapshot.scenario(), compared_profile(picture), key).value;
}

Stage rival_stage(const Snapshot& snapshot, render::View view, const Rival& rival) {
    if (const auto* baseline = std::get_if<Baseline>(&rival)) {
        return {baseline->state.snapshot, std::move(view)};
    }
    Scenario scenario = snapshot.scenario();
    if (const auto* policy = std::get_if<OtherPolicy>(&rival)) {
        RuleOverrides overrides;
        detail::set_rule(overrides, policy->key, policy->value);
        detail::impose_rules(scenario, overrides);
    } else if (auto* probe = std::get_if<render::Probe>(&view.who)) {
        probe->profile = std::get<ProfileId>(rival);
    } else if (const auto* id = std::get_if<UnitId>(&view.who)) {
        edits::recast_unit(scenario, *id, std::get<ProfileId>(rival));
    }
    return {Snapshot{std::move(scenario)}, std::move(view)};
}

} // namespace

Comparer::Comparer(Editor& editor)
    : Feature{editor}, comparison_{editor, compare},
      units_{editor, [](const Inputs& inputs, const base::Progress& progress) {
                 const Snapshot& own = inputs.state.snapshot;
                 const Snapshot other = rival_stage(own, inputs.view, inputs.rival).snapshot;
                 return std::holds_alternative<Baseline>(inputs.rival)
                            ? analysis::compare_units(other, own, progress.cancel)
                            : analysis::compare_units(own, other, progress.cancel);
             }} {}

Comparer::Result Comparer::compare(const Inputs& inputs, const base::Progress& progress) {
    const auto [snapshot, view] = rival_stage(inputs.state.snapshot, inputs.view, inputs.rival);
    Result result{{snapshot, view, render::read_all(snapshot, view, progress)}, nullptr};
    const std::optional<Mover> mover = render::mover_of(inputs.state.snapshot, inputs.view);
    if (mover && result.rival.readings.range) {
        const RangeField own = RangeSolver{}.solve(*mover, {view.last_turn, progress.cancel});
        const RangeField& other = result.rival.readings.range->field;
        result.diff = std::make_shared<const analysis::RangeDiff>(
            std::holds_alternative<Baseline>(inputs.rival) ? analysis::compare_ranges(other, own)
                                                           : analysis::compare_ranges(own, other));
    }
    return result;
}

void Comparer::pin_baseline() {
    settings().rival = Baseline{{editor().document().snapshot()}};
}

void Comparer::compare_profiles() {
    const ProfileId& own = compared_profile(editor().picture());
    const std::vector<Profile>& profiles = editor().scenario().profiles;
    const auto other =
        std::ranges::find_if(profiles, [&](const Profile& profile) { return profile.id != own; });
    settings().rival = other == profiles.end() ? own : other->id;
}

void Comparer::compare_policies(std::string_view key) {
    const std::string own = compared_policy(editor().picture(), key);
    const auto& choices = std::ranges::find(rule_sheet(), key, &RuleInfo::key)->choices;
    const auto other = std::ranges::find_if(
        choices, [&](const RuleChoice& choice) { return choice.value != own; });
    settings().rival =
        OtherPolicy{std::string{key}, other == choices.end() ? own : std::string{other->value}};
}

std::string Comparer::caption() const {
    if (const auto* profile = std::get_if<ProfileId>(&settings().rival)) {
        return "As " + profile->text();
    }
    if (const auto* policy = std::get_if<OtherPolicy>(&settings().rival)) {
        return fmt::format("With {} = {}", policy->key, policy->value);
    }
    return "Since the baseline";
}

std::string Comparer::own_title(const Picture& picture) const {
    if (const auto* policy = std::get_if<OtherPolicy>(&settings().rival)) {
        return fmt::format("With {} = {}", policy->key, compared_policy(picture, policy->key));
    }
    return std::holds_alternative<Baseline>(settings().rival)
               ? "Now"
               : "As " + compared_profile(picture).text();
}

std::optional<analysis::ShiftCounts> Comparer::counts() const {
    return shown_ && shown_->diff ? std::optional{shown_->diff->counts} : std::nullopt;
}

std::shared_ptr<const std::vector<analysis::UnitDiff>> Comparer::unit_diffs() {
    return units_.of({{editor().picture().snapshot}, {}, settings().rival});
}

void Comparer::update() {
    const auto* profile = std::get_if<ProfileId>(&settings().rival);
    if (profile != nullptr && find_by_id(editor().scenario().profiles, *profile) == nullptr) {
        settings().rival = {};
    }
}

void Comparer::annotate(Picture& picture) {
    update();
    shown_.reset();
    if (!is_on()) {
        comparison_.reset();
        units_.reset();
        return;
    }
    render::View view = picture.view;
    view.target.reset();
    view.overlays.set(render::Overlay::mobility, false);
    if (!settings().side_by_side) {
        view = render::inputs_of(render::Piece::range, view);
    }
    shown_ = comparison_.of({{picture.snapshot}, std::move(view), settings().rival});
    if (settings().side_by_side) {
        picture.title = picture.title.empty() ? own_title(picture) : picture.title;
    } else if (shown_) {
        picture.readings.comparison = shown_->diff;
    }
}

std::optional<Picture> Comparer::beside() {
    if (!is_on() || !settings().side_by_side) {
        return std::nullopt;
    }
    const Picture& own = editor().picture();
    Picture picture = shown_ ? shown_->rival : Picture{own.snapshot, own.view};
    picture.title = std::holds_alternative<Baseline>(settings().rival) ? "Baseline" : caption();
    picture.view.target = own.view.target;
    if (picture.readings.range && own.view.target) {
        if (std::optional<Route> route = picture.readings.range->field.route_to(*own.view.target)) {
            picture.readings.route = std::make_shared<const Route>(std::move(*route));
        }
    }
    return picture;
}

} // namespace rangelab::editor
