#include "editor/tuning/comparer.hpp"

#include "editor/tables/rule_sheet.hpp"
#include "render/rivals.hpp"

#include <algorithm>

namespace rangelab::editor {
namespace {

ProfileId compared_profile(const Picture& picture) {
    return render::profile_of(picture.snapshot.scenario(), picture.view.who);
}

std::string compared_policy(const Picture& picture, std::string_view key) {
    return rule_state(picture.snapshot.scenario(), compared_profile(picture), key).value;
}

struct TabComparison : Tab::State {
    CompareSettings settings;
};

/// A baseline gives an empty one, since only its kind is asked for.
render::SavedRival kind_of_rival(const Rival& rival) {
    if (const auto* profile = std::get_if<ProfileId>(&rival)) {
        return *profile;
    }
    if (const auto* policy = std::get_if<OtherPolicy>(&rival)) {
        return *policy;
    }
    if (std::holds_alternative<NobodyHidden>(rival)) {
        return NobodyHidden{};
    }
    return io::SavedBaseline{};
}

} // namespace

CompareSettings& Comparer::settings() const {
    return editor().tab().state<TabComparison>().settings;
}

std::optional<io::SavedComparison> Comparer::saved() const {
    if (!is_on()) {
        return std::nullopt;
    }
    return io::SavedComparison{kind_of_rival(settings().rival), settings().side_by_side};
}

const Scenario* Comparer::baseline() const {
    const auto* baseline = std::get_if<Baseline>(&settings().rival);
    return baseline == nullptr ? nullptr : &baseline->state.snapshot.scenario();
}

Stage Comparer::rival_of(Stage stage) {
    const Rival& rival = settings().rival;
    if (const auto* baseline = std::get_if<Baseline>(&rival)) {
        const TeamId& viewer = stage.origin.seen_by;
        stage.snapshot = viewer.empty()
                             ? baseline->state.snapshot
                             : known_.of(baseline->state.snapshot, viewer, [&](Scenario& scenario) {
                                   scenario = as_seen_by(std::move(scenario), viewer);
                               });
        return stage;
    }
    const render::SavedRival kind = kind_of_rival(rival);
    const render::Who& who = stage.view.who;
    const bool recasts = std::holds_alternative<ProfileId>(rival);
    if (!recasts || std::holds_alternative<UnitId>(who)) {
        stage.snapshot = restaged_.of(
            stage.snapshot, {rival, recasts ? who : render::Who{}}, [&](Scenario& scenario) {
                scenario = render::rival_scenario(kind, std::move(scenario), who);
            });
    }
    stage.view = render::rival_view(kind, stage.view);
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
    return render::difference_title(kind_of_rival(settings().rival));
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
        const render::SavedRival kind = kind_of_rival(settings().rival);
        rival_ = Picture{rival, live_.readings(), render::rival_title(kind)};
        if (picture.title.empty()) {
            picture.title = render::own_title(kind, picture.snapshot.scenario(), picture.view.who);
        }
    } else {
        picture.readings.comparison = shown_;
    }
}

} // namespace rangelab::editor
