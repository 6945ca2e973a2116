#include "ui/game/sharing_widgets.hpp"

#include "editor/game/game_commands.hpp"
#include "ui/kit/fields.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/edits/sharing.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <array>

namespace rangelab::ui {
namespace {

using edits::Standing;

bool shows_sharing(Editor& editor) {
    return editor.map().rulebook && !editor.tab().in_sandbox();
}

std::string rulebook_title(Editor& editor) {
    return os::to_utf8(os::path_from_utf8(editor.map().rulebook->path).filename());
}

std::string_view standing_label(Standing standing) {
    constexpr auto labels =
        std::to_array<std::string_view>({"Only in this map", "Overridden here", "Shared"});
    return labels.at(static_cast<std::size_t>(standing));
}

void draw_standing_menu(Editor& editor, const io::EntryName& entry, bool opens) {
    const std::string name = literal(describe(entry));
    if (opens) {
        ImGui::OpenPopup(name.c_str());
    }
    if (!ImGui::BeginPopup(name.c_str())) {
        return;
    }
    const Standing standing = edits::standing_of(editor.map(), entry);
    if (menu_item("Override in this map", {}, false, standing == Standing::shared)) {
        override_entry(editor, entry);
    }
    if (menu_item("Use the rulebook's", {}, false, standing == Standing::overridden)) {
        revert_entry(editor, entry);
    }
    if (menu_item("Share with all maps", {}, false, standing != Standing::shared)) {
        share_entry(editor, entry);
    }
    ImGui::EndPopup();
}

void draw_variant_rows(Editor& editor) {
    row("Variant", 60);
    const float buttons = editor.tab().variant_in_effect() != nullptr ? 2 : 1;
    ImGui::SetNextItemWidth(-buttons * (ImGui::GetFrameHeight() + px(2)));
    draw_variant_switch(editor, "Variant of the table");
    ImGui::SameLine(0, px(2));
    if (icon_button(icon::plus, "Add a variant")) {
        add_variant(editor);
    }
    if (editor.tab().variant_in_effect() == nullptr) {
        return;
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icon::settings, "Edit the variant")) {
        ImGui::OpenPopup("variant");
    }
    const io::VariantId id = editor.tab().variant;
    ImGui::SetNextWindowSize({px(260), 0});
    if (ImGui::BeginPopup("variant")) {
        row("Name", 76);
        if (const auto name = text_field("Variant name", id.text())) {
            rename_variant(editor, *name);
        }
        draw_standing_row(editor, io::entry_name(id), 76);
        if (button("Delete variant", -1)) {
            remove_variant(editor);
            ImGui::CloseCurrentPopup();
        }
        tooltip("Its checks stay, and fail" + in_every_map(editor, io::entry_name(id)));
        ImGui::EndPopup();
    }
    paragraph("Rules, and a profile's move and terrain costs, now change in " + id.text() +
                  " alone.",
              colors().accent);
}

} // namespace

void draw_variant_switch(Editor& editor, std::string_view name) {
    const std::vector<io::Variant>& variants = editor.map().variants;
    const auto id_at = [&](std::size_t position) {
        return position == 0 ? io::VariantId{} : variants[position - 1].id;
    };
    const auto label_of = [](const io::VariantId& id) {
        return id.empty() ? "Plain rules" : id.text();
    };
    const bool is_varied = find_by_id(variants, editor.tab().variant) != nullptr;
    const DisabledIf in_sandbox{editor.tab().in_sandbox()};
    if (const auto chosen = choice_field(
            name, label_of(is_varied ? editor.tab().variant : io::VariantId{}), variants.size() + 1,
            [&](std::size_t position) { return label_of(id_at(position)); })) {
        choose_variant(editor, id_at(*chosen));
    }
}

void draw_sharing_header(Editor& editor) {
    if (shows_sharing(editor)) {
        const std::size_t own = io::entry_names(io::own_tables(editor.map())).size();
        note(fmt::format("{} Shared through {}{}", icon::link, rulebook_title(editor),
                         own == 0 ? "" : fmt::format("; this map has {} of its own", own)));
        tooltip("An edit to a shared entry changes every map of the game.",
                "Right-click a name in the table to override it in this map, or to share it.");
    }
    if (!editor.map().variants.empty() && !editor.tab().in_sandbox()) {
        draw_variant_rows(editor);
    }
}

std::string standing_help(Editor& editor, const io::EntryName& entry) {
    return shows_sharing(editor)
               ? fmt::format("{}; right-click to change that.",
                             standing_label(edits::standing_of(editor.map(), entry)))
               : "";
}

void flag_standing(Editor& editor, const io::EntryName& entry) {
    if (!shows_sharing(editor)) {
        return;
    }
    const Standing standing = edits::standing_of(editor.map(), entry);
    mark(fmt::format("{} {}", entry.id, base::lower_case(standing_label(standing))));
    if (standing != Standing::shared) {
        const render::Box box{to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())};
        ImGui::GetWindowDrawList()->AddRectFilled({box.min.x, box.max.y - px(1)},
                                                  {box.max.x, box.max.y + px(1)},
                                                  packed(render::ink::zone));
    }
    draw_standing_menu(editor, entry,
                       ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right));
}

void draw_standing_button(Editor& editor, const io::EntryName& entry) {
    if (shows_sharing(editor)) {
        const Standing standing = edits::standing_of(editor.map(), entry);
        const bool is_shared = standing == Standing::shared;
        const bool clicked = icon_button(is_shared ? icon::link : icon::unlink,
                                         standing_label(standing), !is_shared);
        mark("standing of " + entry.id);
        draw_standing_menu(editor, entry, clicked);
    }
}

void draw_standing_row(Editor& editor, const io::EntryName& entry, float label_width) {
    if (shows_sharing(editor)) {
        row("Rulebook", label_width);
        draw_standing_menu(editor, entry,
                           button(standing_label(edits::standing_of(editor.map(), entry)), -1));
    }
}

void draw_crossings_standing(Editor& editor) {
    if (!shows_sharing(editor) || editor.scenario().transitions.empty()) {
        return;
    }
    const std::size_t own = io::own_tables(editor.map()).transitions.size();
    if (own == 0) {
        note("All of these are shared through " + rulebook_title(editor) + ".");
        return;
    }
    note(fmt::format("Only in this map: the first {} of {}.", own,
                     editor.scenario().transitions.size()));
    if (button("Share them with all maps", -1)) {
        share_transitions(editor);
    }
}

std::string in_every_map(Editor& editor, const io::EntryName& entry) {
    return shows_sharing(editor) && edits::standing_of(editor.map(), entry) != Standing::own
               ? ", in every map of the game."
               : ".";
}

} // namespace rangelab::ui
