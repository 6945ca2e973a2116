#include "editor/features.hpp"
#include "editor/presenting/scene_edits.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/presenting/presenting_parts.hpp"

namespace rangelab::ui {
namespace {

class NoteDialog : public editor::Feature {
public:
    explicit NoteDialog(editor::SceneViewer& viewer) : Feature{viewer.editor()}, viewer_{viewer} {}

    void extend_context_menu(Cell cell, std::vector<editor::MenuEntry>& menu) override {
        if (!editor().tab().in_sandbox()) {
            menu.push_back({"Pin a note here...", [this, cell] {
                                open_ = true;
                                cell_ = cell;
                                words_.clear();
                            }});
        }
    }

    void draw() {
        dialog("Pin a note", open_, 440, [&] {
            if (ImGui::IsWindowAppearing()) {
                focus_next_field();
            }
            ImGui::SetNextItemWidth(-1);
            const bool entered = draft_field("Note text", words_, "About " + to_string(cell_));
            const io::SavedScene* const open = viewer_.scene();
            note(open ? "It goes in the scene " + open->name + "."
                      : "Notes belong to scenes, so this also saves the view as a new one.");
            if (confirm_or_cancel("Pin", open_) || entered) {
                open_ = false;
                add_note(viewer_, cell_, words_);
            }
        });
    }

private:
    editor::SceneViewer& viewer_;
    bool open_ = false;
    Cell cell_;
    std::string words_;
};

} // namespace

void install_note_dialog(Shell& shell) {
    const auto notes = std::make_shared<NoteDialog>(shell.features.scene_viewer);
    shell.slots.windows.emplace_back([notes] { notes->draw(); });
}

} // namespace rangelab::ui
