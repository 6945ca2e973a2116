#include "editor/tuning/comparer.hpp"

#include "editor/tables/rule_sheet.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/edits/occupants.hpp>

#include <algorithm>

namespace rangelab::editor {
namespace {

ProfileId compared_profile(const Picture& picture) {
    return render::profile_of(picture.snapshot.scenario(), picture.view.who);
}

std::string compared_policy(const Picture& picture, std::string_view key) {
    return rule_state(picture.snapshot.scenario(), compared_profile(picture), key).value;
}

} // namespace

Stage Comparer::rival_of(Stage stage) {
    const Rival& rival = settings().rival;
    auto* const probe = std::get_if<render::Probe>(&stage.view.who);
    if (const auto* baseline = std::get_if<Baseline>(&rival)) {
        const TeamId& viewer = stage.origin.seen_by;
        stage.snapshot = viewer.empty()
                             ? baseline->state.snapshot
                             : known_.of(baseline->state.snapshot, viewer, [&](Scenario& scenario) {
                                   scenario = as_seen_by(std::move(scenario), viewer);
                               });
    } else if (std::holds_alternative<NobodyHidden>(rival)) {
        stage.snapshot = restaged_.of(stage.snapshot, {rival, {}}, [](Scenario& scenario) {
            scenario = revealed(std::move(scenario));
        });
    } else if (const auto* policy = std::get_if<OtherPolicy>(&rival)) {
        stage.snapshot = restaged_.of(stage.snapshot, {rival, {}}, [&](Scenario& scenario) {
            RuleOverrides overrides;
            detail::set_rule(overrides, policy->key, policy->value);
            detail::impose_rules(scenario, overrides);
        });
    } else if (probe != nullptr) {
        probe->profile = std::get<ProfileId>(rival);
    } else if (const auto* id = std::get_if<UnitId>(&stage.view.who);
               id && stage.snapshot.find_unit(*id)) {
        stage.snapshot = restaged_.of(stage.snapshot, {rival, *id}, [&](Scenario& scenario) {
            edits::recast_unit(scenario, *id, std::get<ProfileId>(rival));
        });
    }
    return stage;
}

void Comparer::pin_baseline() {
    settings().rival = Baseline{{editor().tab().snapshot()}};
}

void Comparer::compare_profiles() {
    const ProfileId own = compared_profile(editor().picture());
    const std::vector<Profile>& profiles = editor().scenario().profiles;
    const auto other =
        std::ranges::find_if(profiles, [&](const Profile& profile) { return profile.id != own; });
    settings().rival = other == profiles.end() ? own : other->id;
}

void Comparer::compare_policies(std::string_view key) {
    const std::string own = compared_policy(editor().picture(), key);
    const auto& choices = edits::rule_info(key).choices;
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
        return edits::plain_setting(policy->key, policy->value);
    }
    return is_baseline() ? "Since the baseline" : "With nobody hidden";
}

std::string Comparer::own_title(const Picture& picture) const {
    if (const auto* policy = std::get_if<OtherPolicy>(&settings().rival)) {
        return edits::plain_setting(policy->key, compared_policy(picture, policy->key));
    }
    return std::holds_alternative<ProfileId>(settings().rival)
               ? "As " + compared_profile(picture).text()
               : "Now";
}

std::optional<analysis::ShiftCounts> Comparer::counts() const {
    return shown_ ? std::optional{shown_->counts} : std::nullopt;
}

std::shared_ptr<const std::vector<analysis::UnitDiff>> Comparer::unit_diffs() {
    const Stage& shown = editor().picture();
    std::array<SnapshotKey, 2> states{{{shown.snapshot}, {rival_of(shown).snapshot}}};
    if (is_baseline()) {
        std::swap(states[0], states[1]);
    }
    return units_.of(states, [](const auto& both, const base::Progress& progress) {
        return analysis::compare_units(both[0].snapshot, both[1].snapshot, progress.cancel);
    });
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
    rival_.reset();
    if (!is_on()) {
        live_.update(picture.snapshot, {});
        diff_.reset();
        units_.reset();
        return;
    }
    const Stage& shown = picture;
    const Stage rival = rival_of(shown);
    const bool side_by_side = settings().side_by_side;
    live_.update(rival.snapshot,
                 side_by_side ? rival.view : render::range_piece.inputs_of(rival.view));
    if (Ranges ranges{picture.readings.range, live_.readings().range}; ranges[0] && ranges[1]) {
        if (is_baseline()) {
            std::swap(ranges[0], ranges[1]);
        }
        shown_ = diff_.of(ranges, [](const Ranges& both, const base::Progress& /*progress*/) {
            return analysis::compare_ranges(both[0]->field, both[1]->field);
        });
    }
    if (side_by_side) {
        rival_ = Picture{rival, live_.readings(), is_baseline() ? "Baseline" : caption()};
        picture.title = picture.title.empty() ? own_title(picture) : picture.title;
    } else {
        picture.readings.comparison = shown_;
    }
}

} // namespace rangelab::editor
