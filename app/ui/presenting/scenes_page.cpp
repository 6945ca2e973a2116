#include "editor/features.hpp"
#include "editor/presenting/scene_edits.hpp"
#include "editor/tables/rule_sheet.hpp"
#include "render/readings.hpp"
#include "render/saved_scenes.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/presenting/presenting_parts.hpp"

#include <rangelab/base/text.hpp>

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

using editor::SceneViewer;
using io::SavedScene;

/// Makes the next field leave room for `removal_button`.
void leave_room_to_remove() {
    ImGui::SetNextItemWidth(-(ImGui::GetFrameHeight() + px(2)));
}

bool removal_button(std::string_view name) {
    ImGui::SameLine(0, px(2));
    return icon_button(icon::close, name);
}

void draw_scene_list(Editor& editor, SceneViewer& viewer) {
    const std::vector<SavedScene>& scenes = editor.map().scenes;
    const std::optional<std::size_t> open = viewer.position();
    for (std::size_t position = 0; position < scenes.size(); ++position) {
        const Scope scope{position};
        if (selectable(fmt::format("{}.  {}", position + 1, scenes[position].name),
                       open == position)) {
            viewer.open(position);
        }
    }
    if (scenes.empty()) {
        note("A scene keeps a view to come back to: the camera, the overlays, where the units "
             "stand, the pinned cell and any comparison. It can have a caption, notes, and rules "
             "or costs of its own.");
    }
}

void draw_scene_buttons(SceneViewer& viewer) {
    if (button("Update from the view")) {
        store_view_in_scene(viewer);
    }
    tooltip("Keep the camera, overlays, units, pinned cell and comparison that show now.");
    align_right(3 * ImGui::GetFrameHeight() + px(4));
    if (icon_button(icon::up, "Move the scene earlier")) {
        move_scene(viewer, -1);
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icon::down, "Move the scene later")) {
        move_scene(viewer, 1);
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icon::trash, "Delete the scene")) {
        delete_scene(viewer);
    }
}

void draw_scene_notes(SceneViewer& viewer, const SavedScene& saved) {
    heading("Notes");
    for (std::size_t position = 0; position < saved.notes.size(); ++position) {
        const Scope scope{position};
        row(to_string(saved.notes[position].at), 64);
        leave_room_to_remove();
        if (const auto typed = text_field("Note", saved.notes[position].text)) {
            set_note(viewer, position, *typed);
        }
        if (removal_button("Delete the note")) {
            set_note(viewer, position, "");
        }
    }
    if (saved.notes.empty()) {
        note("Right-click a cell to pin a note to it.");
    }
}

std::optional<std::string> override_field(const editor::RuleInfo& rule, const std::string& value) {
    const std::string name = fmt::format("Scene's {}", rule.key);
    const auto current = std::ranges::find(rule.choices, value, &editor::RuleChoice::value);
    if (rule.number != editor::RuleInfo::Number::never || current == rule.choices.end()) {
        return text_field(name, value);
    }
    const auto chosen =
        choice_field(name, current->label, rule.choices.size(), [&](std::size_t position) {
            return std::string{rule.choices[position].label};
        });
    return chosen ? std::optional{std::string{rule.choices[*chosen].value}} : std::nullopt;
}

void draw_rule_overrides(SceneViewer& viewer, const SavedScene& saved) {
    const std::vector<editor::RuleInfo>& sheet = editor::rule_sheet();
    for (const auto& [key, value] : editor::rule_overrides(saved)) {
        const Scope scope{key};
        const editor::RuleInfo& rule = *std::ranges::find(sheet, key, &editor::RuleInfo::key);
        row(rule.label, 130);
        leave_room_to_remove();
        if (const auto given = override_field(rule, value)) {
            override_rule(viewer, key, given);
        }
        if (removal_button("Follow the map's rule")) {
            override_rule(viewer, key, std::nullopt);
        }
    }
    ImGui::SetNextItemWidth(-1);
    if (const auto chosen = choice_field(
            "Override a rule", "Override a rule...", sheet.size(), [&](std::size_t position) {
                return fmt::format("{}: {}", sheet[position].group, sheet[position].label);
            })) {
        const std::string_view key = sheet[*chosen].key;
        override_rule(
            viewer, key,
            editor::rule_state(viewer.editor().picture().snapshot.scenario(), {}, key).value);
    }
}

void draw_cost_overrides(SceneViewer& viewer, const SavedScene& saved) {
    for (const auto& [profile, costs] : saved.costs) {
        for (const auto& [terrain, cost] : costs) {
            const std::string label = profile.text() + ", " + terrain.text();
            const Scope scope{label};
            row(elided(label, px(124)), 130);
            leave_room_to_remove();
            if (const auto given =
                    cost_field("Scene's cost", cost, {.least = Cost::from_ticks(1)})) {
                override_cost(viewer, profile, terrain, given);
            }
            if (removal_button("Follow the map's cost")) {
                override_cost(viewer, profile, terrain, std::nullopt);
            }
        }
    }
    const Scenario& scenario = viewer.editor().picture().snapshot.scenario();
    const ProfileId profile = render::profile_of(scenario, viewer.editor().picture().view.who);
    const std::vector<Terrain>& terrains = scenario.board.terrains;
    ImGui::SetNextItemWidth(-1);
    if (const auto chosen = choice_field(
            "Override a cost", "Override a cost for " + profile.text() + "...", terrains.size(),
            [&](std::size_t position) { return terrains[position].id.text(); })) {
        add_cost_override(viewer, profile, terrains[*chosen].id);
    }
}

void draw_open_scene(SceneViewer& viewer) {
    const SavedScene saved = *viewer.scene(); // A copy, since any edit replaces the map.
    const Scope scope{saved.name};
    draw_scene_buttons(viewer);
    row("Name", 64);
    if (const auto name = text_field("Scene name", saved.name)) {
        rename_scene(viewer, *name);
    }
    row("Caption", 64);
    if (const auto caption = text_field("Scene caption", saved.caption, "What to say about it")) {
        set_scene_caption(viewer, *caption);
    }
    draw_scene_notes(viewer, saved);
    heading("Only in this scene");
    if (bool keeps = !saved.positions.empty(); checkbox("Keep where the units stand", keeps)) {
        keep_scene_positions(viewer, keeps);
    }
    tooltip("Off, the scene has the units wherever the map does.");
    draw_rule_overrides(viewer, saved);
    draw_cost_overrides(viewer, saved);
}

void draw_scenes_page(SceneViewer& viewer) {
    Editor& editor = viewer.editor();
    action_button(editor, "show.save_scene");
    ImGui::SameLine();
    action_button(editor, "show.present", -1);
    const DisabledIf unsaved{editor.tab().in_sandbox()};
    draw_scene_list(editor, viewer);
    if (viewer.scene()) {
        ImGui::Separator();
        draw_open_scene(viewer);
    }
}

void draw_scene_banner(SceneViewer& viewer) {
    const SavedScene* const open = viewer.scene();
    if (!open) {
        return;
    }
    const float button_width = ImGui::GetFrameHeight();
    ImGui::AlignTextToFramePadding();
    heading(elided(open->name, ImGui::GetContentRegionAvail().x - 2 * button_width));
    align_right(button_width);
    const bool closed = icon_button(icon::close, "Close the scene");
    if (!open->caption.empty()) {
        paragraph(open->caption);
    }
    if (render::has_overrides(*open)) {
        paragraph("This scene has rules or costs of its own, which hide the map's.",
                  colors().accent);
    }
    if (const std::size_t displaced = viewer.displaced().size(); displaced > 0) {
        paragraph("This scene has " + base::counted(displaced, "unit") +
                      " elsewhere than the map does.",
                  colors().accent);
    }
    if (closed) {
        viewer.close();
    }
}

} // namespace

void install_scenes_page(Shell& shell) {
    Editor& editor = shell.editor;
    editor.actions().add({.id = "show.save_scene",
                          .label = "Save the view as a scene",
                          .menu = "Show",
                          .order = 200,
                          .icon = icon::camera,
                          .shortcuts = {editor::shortcut("Shift+F5")},
                          .help = "Keep all that the canvas shows in the map, by name.",
                          .run =
                              [&shell] {
                                  save_view_as_scene(shell.features.scene_viewer);
                                  shell.editor.show_page("Scenes");
                              },
                          .enabled = [&editor] { return !editor.tab().in_sandbox(); }});
    add_page(shell, "Scenes", [&shell] { draw_scenes_page(shell.features.scene_viewer); },
             {.id = "show.scenes",
              .label = "Scenes",
              .menu = "Show",
              .order = 210,
              .icon = icon::list,
              .help = "The saved scenes, with their captions, notes and overrides."});
    shell.slots.banners.emplace_back([&shell] { draw_scene_banner(shell.features.scene_viewer); });
}

} // namespace rangelab::ui
