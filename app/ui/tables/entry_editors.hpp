#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// The contents of the popups that edit one entry of a table.
void draw_terrain_editor(Editor& editor, const Terrain& terrain);
void draw_profile_editor(Editor& editor, const Profile& profile);
void draw_team_editor(Editor& editor, const TeamId& team);

} // namespace rangelab::ui
