#pragma once

#include <rangelab/io/saved_scene.hpp>

#include <functional>

/// Changes to the saved scenes. Each is one undoable step; all but `save_view_as_scene` and
/// `add_note` act on the scene that the viewer has open, and do nothing without one.
namespace rangelab::editor {

class SceneViewer;

/// The new scene follows the open one, whose overrides it takes over, and opens in its turn.
void save_view_as_scene(SceneViewer& viewer);
/// Replaces the view, frame, positions and comparison with what the canvas shows.
void store_view_in_scene(SceneViewer& viewer);
/// Without positions of its own, a scene has the units wherever the map does.
void keep_scene_positions(SceneViewer& viewer, bool keep);
void rename_scene(SceneViewer& viewer, const std::string& name);
void set_scene_caption(SceneViewer& viewer, const std::string& caption);
/// `places` is -1 for earlier and 1 for later.
void move_scene(SceneViewer& viewer, std::ptrdiff_t places);
void delete_scene(SceneViewer& viewer);

/// Saves the view as a scene too, if none is open.
void add_note(SceneViewer& viewer, Cell cell, const std::string& text);
/// Empty text deletes the note.
void set_note(SceneViewer& viewer, std::size_t position, const std::string& text);

struct RuleOverride {
    std::string_view key;
    std::string value; ///< As in the map file.
};
std::vector<RuleOverride> rule_overrides(const io::SavedScene& scene);
/// No value takes the override away.
void override_rule(SceneViewer& viewer, std::string_view key,
                   const std::optional<std::string>& value);
void override_cost(SceneViewer& viewer, const ProfileId& profile, const TerrainId& terrain,
                   std::optional<Cost> cost);
/// Starts an override at what the profile pays now.
void add_cost_override(SceneViewer& viewer, const ProfileId& profile, const TerrainId& terrain);

} // namespace rangelab::editor
