#pragma once

#include "editor/playtest/playtest.hpp"

namespace rangelab::editor {

/// Shows the board as one team knows it, without the hidden units that are not its allies: the team
/// of the user's choice or, in a playtest, the one that is to move.
class TeamView final : public Feature {
public:
    TeamView(Editor& editor, const Playtest& playtest);

    /// Whether there is anything to choose: the map has hidden units, and no playtest is on.
    bool is_offered() const;
    /// Empty for the whole truth.
    TeamId team() const;
    void choose(TeamId team);

    void stage_viewpoint(Stage& stage) override;

private:
    const Playtest& playtest_;
    Restaging<TeamId> known_;
};

} // namespace rangelab::editor
