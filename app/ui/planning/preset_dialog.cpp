#include "ui/planning/preset_dialog.hpp"

#include "editor/session/blank_map.hpp"
#include "maps/catalogue.hpp"
#include "ui/kit/fields.hpp"
#include <rangelab/edits/presets.hpp>

namespace rangelab::ui {
namespace {

class PresetDialog {
public:
    explicit PresetDialog(Editor& editor) : editor_{editor} {
        std::ranges::copy_if(maps::catalogue(), std::back_inserter(offered_),
                             &maps::ShippedMap::is_preset);
    }

    void show() {
        choose(chosen_);
        open_ = true;
    }

    void draw() {
        dialog("Apply a preset", open_, 500, [&] {
            row("Preset", 60);
            if (const auto position =
                    choice_field("Preset", offered_[chosen_].title, offered_.size(),
                                 [&](std::size_t at) { return std::string{offered_[at].title}; })) {
                choose(*position);
            }
            note(preset_.caption);
            const edits::PresetOptions before = options_;
            checkbox("Use its kind of grid", options_.take_grid);
            checkbox("Drop my other profiles", options_.drop_other_profiles);
            if (options_ != before) {
                choose(chosen_);
            }
            ImGui::Separator();
            for (const std::string& effect : effects_) {
                paragraph(effect);
            }
            if (confirm_or_cancel("Apply", open_)) {
                editor_.edit("Apply " + preset_.name, [&](io::Map& map) {
                    edits::apply_preset(map, preset_.scenario, options_);
                });
            }
        });
    }

private:
    void choose(std::size_t position) {
        chosen_ = position;
        preset_ = maps::shipped_map(offered_[position].id);
        effects_ = edits::preset_effects(editor_.map(), preset_.scenario, options_);
    }

    Editor& editor_;
    std::vector<maps::ShippedMap> offered_;
    std::size_t chosen_ = 0;
    io::Map preset_;
    edits::PresetOptions options_;
    std::vector<std::string> effects_;
    bool open_ = false;
};

} // namespace

void install_preset_dialog(Shell& shell) {
    const auto window = std::make_shared<PresetDialog>(shell.editor);
    shell.editor.actions().add(
        {.id = "map.apply_preset",
         .label = "Apply a preset...",
         .menu = "Map",
         .order = 110,
         .icon = icon::rules,
         .help = "Give this map the rules, costs and profiles of a style of game.",
         .run = [window] { window->show(); }});
    shell.slots.windows.emplace_back([window] { window->draw(); });
}

} // namespace rangelab::ui
