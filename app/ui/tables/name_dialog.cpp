#include "ui/tables/name_dialog.hpp"

#include "editor/session/naming.hpp"
#include "ui/kit/fields.hpp"

#include <array>
#include <utility>

namespace rangelab::ui {
namespace {

void draw_name_fields(editor::NameRequest& request, bool takes_keyboard) {
    constexpr float label_width = 56;
    const float side = ImGui::GetFrameHeight();
    editor::NameAnswer& answer = request.answer;
    row("Name", label_width);
    if (request.draw_sample) {
        ImGui::SetNextItemWidth(-side - ImGui::GetStyle().ItemSpacing.x);
    }
    if (takes_keyboard) {
        focus_next_field();
    }
    live_text_field("New name", answer.name, request.hint);
    if (ImGui::IsItemEdited()) {
        request.refusal.clear();
    }
    if (request.draw_sample) {
        ImGui::SameLine();
        drawing({side, side},
                [&](render::DrawList& list) { request.draw_sample(list, side, answer); });
    }
    if (!request.number_label.empty()) {
        row(request.number_label, label_width);
        ImGui::SetNextItemWidth(px(70));
        const auto [least, may_block] = request.number_limits;
        answer.number =
            cost_field("New number", answer.number, {.least = least, .may_block = may_block})
                .value_or(answer.number);
        ImGui::SameLine();
        text(may_block ? "\"-\" blocks" : "points a turn", colors().faint);
    }
}

} // namespace

void draw_name_dialog(Editor& editor) {
    std::optional<editor::NameRequest>& request = name_request(editor);
    if (!request) {
        return;
    }
    bool open = true;
    dialog("New " + request->kind, open, 400, [&] {
        draw_name_fields(*request, std::exchange(request->wants_name, false));
        const bool entered = is_form_entered();
        if (!context().complaint.empty()) {
            request->refusal =
                request->number_label + ": " + std::exchange(context().complaint, {});
        }
        if (!request->refusal.empty()) {
            paragraph(request->refusal, colors().problem);
        }
        const auto chosen = dialog_buttons(std::array<std::string, 2>{"Add", "Cancel"});
        if (entered || chosen == 0U) {
            answer_name_request(editor);
        }
        if (request && request->wants_name) {
            await_keyboard();
        }
        open = request && chosen != 1U;
    });
    if (!open) {
        request.reset();
    }
}

} // namespace rangelab::ui
