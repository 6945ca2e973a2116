#include "ui/kit/palette_list.hpp"

#include "ui/kit/names.hpp"
#include "ui/kit/region.hpp"

#include <algorithm>

namespace rangelab::ui {
namespace {

/// A bare digit beside a terrain would read as its cost.
void draw_key_cap(std::string_view key, float side) {
    drawing({side, side}, [&](render::DrawList& list) {
        const render::Point inset{px(4), px(4)};
        list.rounded_rectangle({inset, render::Point{side, side} - inset}, px(3), colors().raised);
        list.text({side / 2, side / 2}, key,
                  {px(12), colors().faint, render::Font::semibold, render::Anchor::centre});
    });
}

void draw_palette_entry(std::string_view kind, const PaletteEntry& entry) {
    const float side = ImGui::GetFrameHeight();
    const render::Point corner = to_point(ImGui::GetCursorScreenPos());
    const float width = std::max(side, ImGui::GetContentRegionAvail().x - side);
    const bool pointed_at =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseHoveringRect(to_imgui(corner),
                                   to_imgui(corner + render::Point{width + side, side}));
    if (ImGui::InvisibleButton("choose", {width, side})) {
        entry.choose();
    }
    mark(std::string{kind} + ' ' + entry.name);
    const bool asked_to_edit = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    ImGui::SetCursorScreenPos(to_imgui(corner));
    drawing({width, side}, [&](render::DrawList& list) {
        if (entry.chosen || pointed_at) {
            list.rounded_rectangle({{}, {width, side}}, px(4),
                                   colors().accent.faded(entry.chosen ? 0.3F : 0.12F));
        }
        entry.draw_sample(list, side);
        draw_name(list, {side + px(6), side / 2}, entry.name, width - side - px(8), colors().text);
    });
    ImGui::SameLine(0, 0);
    const bool offers_edit = pointed_at || entry.chosen;
    if (!offers_edit && !entry.key.empty()) {
        const ImVec2 under_the_button = ImGui::GetCursorScreenPos();
        draw_key_cap(entry.key, side);
        ImGui::SetCursorScreenPos(under_the_button);
    }
    if (icon_button(offers_edit ? icon::pencil : "", "Edit " + entry.name) || asked_to_edit) {
        ImGui::OpenPopup("edit");
    }
    ImGui::SetNextWindowSizeConstraints({px(290), 0}, {px(290), px(520)});
    if (ImGui::BeginPopup("edit")) {
        entry.draw_editor();
        ImGui::EndPopup();
    }
}

void follow_choice(const PaletteList& list, float pitch) {
    int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("chosen"), -1);
    // A window that has just appeared does not know yet how far it can scroll.
    if (ImGui::IsWindowAppearing() || list.chosen >= list.count ||
        followed == static_cast<int>(list.chosen)) {
        return;
    }
    followed = static_cast<int>(list.chosen);
    const float top = pitch * static_cast<float>(list.chosen);
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), top + pitch - ImGui::GetWindowHeight())));
}

} // namespace

void draw_palette_list(const PaletteList& list,
                       const std::function<PaletteEntry(std::size_t)>& entry_at) {
    const Scope list_scope{list.kind};
    const float pitch = ImGui::GetFrameHeight();
    const std::size_t rows = std::min(list.count, list.most_rows);
    scrolling("list", std::max(1.0F, pitch * static_cast<float>(rows)), [&] {
        follow_choice(list, pitch);
        const float top = ImGui::GetCursorPosY();
        const auto first = static_cast<std::size_t>(ImGui::GetScrollY() / pitch);
        // Entries just out of sight are landmarks too, so that they can be scrolled to by name.
        constexpr std::size_t margin = 8;
        for (std::size_t position = first - std::min(first, margin);
             position < std::min(list.count, first + rows + margin); ++position) {
            const Scope scope{position};
            ImGui::SetCursorPosY(top + pitch * static_cast<float>(position));
            draw_palette_entry(list.kind, entry_at(position));
        }
        ImGui::SetCursorPosY(top + pitch * static_cast<float>(list.count));
        ImGui::Dummy({0, 0});
    });
}

std::size_t palette_rows(std::initializer_list<std::size_t> counts, float height) {
    const auto height_at = [&](std::size_t most) {
        std::size_t rows = 0;
        for (const std::size_t count : counts) {
            rows += std::min(count, most);
        }
        return ImGui::GetFrameHeight() * static_cast<float>(rows);
    };
    std::size_t most = 3;
    while (most < std::max(counts) && height_at(most + 1) <= height) {
        ++most;
    }
    return most;
}

bool delete_entry_button(std::string_view label, std::string_view consequence) {
    ImGui::Separator();
    const bool clicked = button(label);
    note(consequence);
    if (clicked) {
        ImGui::CloseCurrentPopup();
    }
    return clicked;
}

} // namespace rangelab::ui
