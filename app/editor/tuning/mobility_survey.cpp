#include "editor/tuning/mobility_survey.hpp"

namespace rangelab::editor {
namespace {

struct MobilitySettings : Tab::State {
    ProfileId profile;
};

ProfileId surveyed_profile(const Snapshot& snapshot, const render::View& view,
                           const ProfileId& chosen) {
    const std::vector<Profile>& profiles = snapshot.scenario().profiles;
    if (find_by_id(profiles, chosen) != nullptr) {
        return chosen;
    }
    const std::optional<Mover> mover = render::mover_of(snapshot, view);
    return profiles[mover ? mover->step_rules.detail_identity().profile : 0].id;
}

} // namespace

MobilitySurvey::MobilitySurvey(Editor& editor)
    : Feature{editor}, map_{editor, [](const Inputs& inputs, const base::Progress& progress) {
                                const Scenario& scenario = inputs.first.snapshot.scenario();
                                return analysis::mobility_map(scenario, inputs.second,
                                                              scenario.board.bounds(), progress);
                            }} {}

ProfileId MobilitySurvey::profile() const {
    const Picture& picture = editor().picture();
    return surveyed_profile(picture.snapshot, picture.view,
                            editor().tab().state<MobilitySettings>().profile);
}

void MobilitySurvey::choose(ProfileId profile) {
    editor().tab().state<MobilitySettings>().profile = std::move(profile);
}

void MobilitySurvey::stage(Stage& stage) {
    // Hidden from the live readings, which would work out the same map again.
    wanted_ = stage.view.shows(render::Overlay::mobility);
    stage.view.overlays.set(render::Overlay::mobility, false);
}

void MobilitySurvey::annotate(Picture& picture) {
    if (!wanted_) {
        map_.reset();
        return;
    }
    picture.view.overlays.set(render::Overlay::mobility, true);
    picture.readings.mobility =
        map_.of({{picture.snapshot},
                 surveyed_profile(picture.snapshot, picture.view,
                                  editor().tab().state<MobilitySettings>().profile)});
}

} // namespace rangelab::editor
