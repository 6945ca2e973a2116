#pragma once

#include "editor/playtest/match.hpp"
#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Playtest mode: teams move in turn on a copy of the map, which is thrown away at the end. Each
/// tab has its own. Adds the actions "playtest.*".
class Playtest final : public Feature {
public:
    static constexpr std::string_view page = "Play";
    static constexpr std::string_view tool = "play";

    explicit Playtest(Editor& editor);

    /// The current tab's, or null while it is not being played.
    Match* match() const;
    /// The selected unit, if a match is on and it is that unit's turn. Points into the map.
    const Unit* unit_to_move() const;

    void update() override;
    void stage_document(render::View& view) override;

private:
    void toggle();
    void end_turn();
    /// The first unit of the team to move that has points left, after the selected one if it is
    /// theirs.
    void select_next_unit();
};

} // namespace rangelab::editor
