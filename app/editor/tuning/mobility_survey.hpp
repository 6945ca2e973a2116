#pragma once

#include "editor/session/editor.hpp"
#include "editor/tuning/derived.hpp"

namespace rangelab::editor {

/// Works out the mobility overlay, for a profile of the user's choice and with progress to show.
class MobilitySurvey final : public Feature {
public:
    explicit MobilitySurvey(Editor& editor);

    bool is_on() const { return editor().tab().view.shows(render::Overlay::mobility); }
    void turn(bool on) { editor().tab().view.overlays.set(render::Overlay::mobility, on); }
    /// The one chosen, or else the mover's.
    ProfileId profile() const;
    void choose(ProfileId profile);
    const Job& job() const { return map_; }

    void stage(Stage& stage) override;
    void annotate(Picture& picture) override;

private:
    using Inputs = std::pair<SnapshotKey, ProfileId>;

    Derived<Inputs, analysis::MobilityMap> map_;
    bool wanted_ = false;
};

} // namespace rangelab::editor
