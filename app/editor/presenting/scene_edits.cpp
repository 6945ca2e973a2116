#include "editor/presenting/scene_edits.hpp"

#include "editor/presenting/scene_viewer.hpp"
#include "render/saved_scenes.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

namespace rangelab::editor {
namespace {

using io::SavedScene;

bool has_scene_named(const io::Map& map, const std::string& name) {
    return std::ranges::find(map.scenes, name, &SavedScene::name) != map.scenes.end();
}

void capture_canvas(const SceneViewer& viewer, SavedScene& saved) {
    render::store_view(saved, viewer.editor().picture().view);
    if (const std::optional<Cell> pinned = viewer.editor().tab().pinned) {
        saved.target = pinned;
    }
    saved.positions = render::positions_in(viewer.shown_scenario());
    saved.comparison = viewer.comparison_to_keep();
    saved.frame = render::frame_of(viewer.editor().tab().camera, viewer.editor().scenario().board);
}

bool edit_open_scene(SceneViewer& viewer, const std::string& label,
                     const std::function<void(SavedScene&)>& change) {
    const std::optional<std::size_t> position = viewer.position();
    return position &&
           viewer.editor().edit(label, [&](io::Map& map) { change(map.scenes[*position]); });
}

void insert_scene(SceneViewer& viewer, const std::string& label, std::vector<io::Note> notes) {
    SavedScene added{.notes = std::move(notes)};
    capture_canvas(viewer, added);
    std::size_t position = viewer.editor().map().scenes.size();
    for (std::size_t number = position + 1;
         added.name.empty() || has_scene_named(viewer.editor().map(), added.name); ++number) {
        added.name = fmt::format("Scene {}", number);
    }
    if (const SavedScene* open = viewer.scene()) {
        added.rules = open->rules;
        added.costs = open->costs;
        position = *viewer.position() + 1;
    }
    const bool inserted = viewer.editor().edit(label, [&](io::Map& map) {
        if (map.scenes.size() >= SavedScene::scene_limit) {
            throw Error{fmt::format("a map holds at most {} scenes", SavedScene::scene_limit)};
        }
        map.scenes.insert(map.scenes.begin() + static_cast<std::ptrdiff_t>(position), added);
    });
    if (inserted) {
        if (!viewer.position()) {
            viewer.showing().displaced.clear(); // By a scene that was deleted while it was open.
        }
        viewer.adopt(position);
    }
}

} // namespace

void save_view_as_scene(SceneViewer& viewer) {
    insert_scene(viewer, "Save a scene", {});
}

void store_view_in_scene(SceneViewer& viewer) {
    edit_open_scene(viewer, "Update the scene",
                    [&](SavedScene& saved) { capture_canvas(viewer, saved); });
}

void keep_scene_positions(SceneViewer& viewer, bool keep) {
    const io::UnitPositions positions =
        keep ? render::positions_in(viewer.shown_scenario()) : io::UnitPositions{};
    if (edit_open_scene(viewer, keep ? "Keep the units' positions" : "Follow the map's units",
                        [&](SavedScene& saved) { saved.positions = positions; }) &&
        !keep) {
        viewer.showing().displaced.clear();
    }
}

void rename_scene(SceneViewer& viewer, const std::string& name) {
    const std::optional<std::size_t> position = viewer.position();
    const bool renamed = edit_open_scene(viewer, "Rename the scene", [&](SavedScene& saved) {
        if (name.empty()) {
            throw Error{"a scene needs a name"};
        }
        if (name != saved.name && has_scene_named(viewer.editor().map(), name)) {
            throw Error{"another scene is named " + detail::in_quotes(name)};
        }
        saved.name = name;
    });
    if (renamed) {
        viewer.adopt(*position);
    }
}

void set_scene_caption(SceneViewer& viewer, const std::string& caption) {
    edit_open_scene(viewer, "Caption the scene",
                    [&](SavedScene& saved) { saved.caption = caption; });
}

void move_scene(SceneViewer& viewer, std::ptrdiff_t places) {
    const std::optional<std::size_t> position = viewer.position();
    const std::size_t other = position.value_or(0) + static_cast<std::size_t>(places);
    if (position && other < viewer.editor().map().scenes.size()) {
        viewer.editor().edit("Reorder the scenes", [&](io::Map& map) {
            std::swap(map.scenes[*position], map.scenes[other]);
        });
    }
}

void delete_scene(SceneViewer& viewer) {
    if (const std::optional<std::size_t> position = viewer.position()) {
        viewer.editor().edit("Delete the scene", [&](io::Map& map) {
            map.scenes.erase(map.scenes.begin() + static_cast<std::ptrdiff_t>(*position));
        });
    }
}

void add_note(SceneViewer& viewer, Cell cell, const std::string& text) {
    if (text.empty()) {
        return;
    }
    if (!viewer.position()) {
        insert_scene(viewer, "Add a note", {{cell, text}});
        return;
    }
    edit_open_scene(viewer, "Add a note", [&](SavedScene& saved) {
        if (saved.notes.size() >= SavedScene::note_limit) {
            throw Error{fmt::format("a scene holds at most {} notes", SavedScene::note_limit)};
        }
        saved.notes.push_back({cell, text});
    });
}

void set_note(SceneViewer& viewer, std::size_t position, const std::string& text) {
    edit_open_scene(
        viewer, text.empty() ? "Delete the note" : "Edit the note", [&](SavedScene& saved) {
            if (position < saved.notes.size()) {
                saved.notes[position].text = text;
                if (text.empty()) {
                    saved.notes.erase(saved.notes.begin() + static_cast<std::ptrdiff_t>(position));
                }
            }
        });
}

std::vector<RuleOverride> rule_overrides(const SavedScene& scene) {
    std::vector<RuleOverride> overrides;
    detail::for_each_rule([&](std::string_view key, auto /*rule*/, auto member) {
        if (const auto& value = scene.rules.*member) {
            overrides.push_back({key, detail::spell(*value)});
        }
    });
    return overrides;
}

void override_rule(SceneViewer& viewer, std::string_view key,
                   const std::optional<std::string>& value) {
    edit_open_scene(viewer, "Override a rule", [&](SavedScene& saved) {
        if (value) {
            detail::set_rule(saved.rules, key, *value);
        } else {
            detail::for_each_rule([&](std::string_view each, auto /*rule*/, auto member) {
                if (each == key) {
                    (saved.rules.*member).reset();
                }
            });
        }
        if (const auto problem =
                find_error(render::scenario_of(saved, viewer.editor().scenario()))) {
            throw Error{problem->cause};
        }
    });
}

void override_cost(SceneViewer& viewer, const ProfileId& profile, const TerrainId& terrain,
                   std::optional<Cost> cost) {
    const std::optional<std::size_t> position = viewer.position();
    if (!position) {
        return;
    }
    viewer.editor().adjust("Override a cost", [&](io::Map& map) {
        auto& costs = map.scenes[*position].costs;
        if (cost) {
            costs[profile][terrain] = std::max(*cost, Cost::from_ticks(1));
        } else if (costs[profile].erase(terrain); costs[profile].empty()) {
            costs.erase(profile);
        }
    });
}

void add_cost_override(SceneViewer& viewer, const ProfileId& profile, const TerrainId& terrain) {
    override_cost(viewer, profile, terrain,
                  viewer.editor().picture().snapshot.terrain_cost(profile, terrain));
}

} // namespace rangelab::editor
