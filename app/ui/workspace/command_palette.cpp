#include "editor/session/text_search.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/list_rows.hpp"
#include "ui/kit/region.hpp"
#include "ui/workspace/workspace_parts.hpp"

namespace rangelab::ui {
namespace {

class CommandPalette {
public:
    void show() {
        *this = {};
        open_ = true;
    }

    void draw(Editor& editor) {
        const editor::Action* chosen = nullptr;
        dialog("Commands", open_, 560, [&] {
            chosen = draw_search(editor);
            open_ = chosen == nullptr;
        });
        if (chosen != nullptr) {
            editor.run(*chosen);
        }
    }

private:
    /// The action that the user chose, or null.
    const editor::Action* draw_search(Editor& editor) {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() &&
            !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
            focus_next_field();
        }
        const std::string before = query_;
        ImGui::SetNextItemWidth(-1);
        live_text_field("Command", query_, "Type what you want to do");
        const std::vector<const editor::Action*> found = search_actions(editor.actions(), query_);
        const std::size_t was = position_;
        position_ = query_ == before ? stepped(found.size()) : 0;

        std::optional<std::size_t> chosen;
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(190), px(48),
                                        ImGui::GetFrameHeight() * 12.5F);
        scrolling("commands", height, [&] {
            chosen = list_rows(
                found.size(),
                [&](std::size_t position) { return row_for(*found[position], position); },
                position_ != was || query_ != before ? std::optional{position_} : std::nullopt);
        });
        if (found.empty()) {
            note("No command matches.");
            return nullptr;
        }
        const editor::Action& current = *found[position_];
        text(elided((current.is_enabled() ? "" : "Not available just now. ") +
                        with_key_names(current.help),
                    ImGui::GetContentRegionAvail().x),
             colors().faint);
        chosen = struck(editor::Key::enter) ? position_ : chosen;
        position_ = chosen.value_or(position_);
        return chosen && found[*chosen]->is_enabled() ? found[*chosen] : nullptr;
    }

    std::size_t stepped(std::size_t count) const {
        const std::size_t step =
            (struck(editor::Key::down) ? 1 : 0) + (struck(editor::Key::up) ? count - 1 : 0);
        return count == 0 ? 0 : (position_ + step) % count;
    }

    ListRow row_for(const editor::Action& action, std::size_t position) const {
        return {.landmark = "command " + action.id,
                .label = action.label,
                .detail = action.menu,
                .aside = with_key_names(action.shortcut_text()),
                .selected = position == position_,
                .dimmed = !action.is_enabled(),
                .draw_mark = [&action](render::DrawList& list, float side) {
                    list.text({side / 2 + px(2), side / 2},
                              action.is_checked() ? icon::check : action.icon,
                              {px(13), colors().faint, render::Font::icons});
                }};
    }

    bool open_ = false;
    std::string query_;
    std::size_t position_ = 0;
};

} // namespace

void install_command_palette(Shell& shell) {
    Editor& editor = shell.editor;
    const auto palette = std::make_shared<CommandPalette>();
    editor.actions().add({.id = "help.commands",
                          .label = "Find a command...",
                          .menu = "Help",
                          .order = 100,
                          .icon = icon::search,
                          .shortcuts = {editor::shortcut("Ctrl+Shift+P")},
                          .help = "Search everything that the editor can do.",
                          .run = [palette] { palette->show(); }});
    shell.slots.windows.emplace_back([&editor, palette] { palette->draw(editor); });
}

} // namespace rangelab::ui
