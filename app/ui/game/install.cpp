#include "editor/game/game_commands.hpp"
#include "ui/game/game_list.hpp"
#include "ui/kit/widgets.hpp"

namespace rangelab::ui {
namespace {

void draw_variant_banner(Editor& editor) {
    if (const io::Variant* variant = editor.tab().variant_in_effect()) {
        ImGui::AlignTextToFramePadding();
        text("Showing the variant " + variant->id.text(), colors().accent);
        constexpr std::string_view label = "Back to the plain rules";
        align_right(chip_width(label));
        if (button(label)) {
            choose_variant(editor, {});
        }
    }
}

} // namespace

void install_game(Shell& shell) {
    Editor& editor = shell.editor;
    const auto list = std::make_shared<GameList>(shell.features);
    shell.slots.sections.push_back(
        {.title = "Game",
         .order = 60,
         .draw = [list] { list->draw(); },
         .visible = [&editor] { return editor.map().rulebook && !editor.tab().in_sandbox(); }});
    shell.slots.banners.emplace_back([&editor] { draw_variant_banner(editor); });
}

} // namespace rangelab::ui
