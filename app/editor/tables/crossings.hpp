#pragma once

#include "editor/session/editor.hpp"

/// The transitions of a map or a profile. `owner` is empty for the map's.
namespace rangelab::editor {

/// A profile's are its own or those that it inherits, without the map's.
std::vector<Transition> transitions_of(const Scenario& scenario, const ProfileId& owner);
/// Replaces them whole, as part of the step that the widget in use is making.
void set_transitions(Editor& editor, const ProfileId& owner, const std::vector<Transition>& list);

/// What a transition can name: anything (empty), each terrain, then each tag.
std::vector<GroundName> ground_names(const Scenario& scenario);
/// Between two cells of the brush's terrain, at that terrain's cost.
Transition new_transition(const Tab& tab);

} // namespace rangelab::editor
