#include "ui/importing/send_dialog.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/shell/job_widgets.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace rangelab::ui {
namespace {

void draw_patch(const importers::FilePatch& patch) {
    constexpr std::size_t most_lines = 200;
    ImGui::Separator();
    heading(os::to_utf8(patch.file.filename()));
    tooltip(os::to_utf8(patch.file));
    for (const importers::ChangedLine& line :
         std::span{patch.lines}.first(std::min(patch.lines.size(), most_lines))) {
        if (!line.before.empty()) {
            paragraph(fmt::format("{}  -  {}", line.number, line.before), colors().problem);
        }
        paragraph(fmt::format("{}  +  {}", line.number, line.after), colors().good);
    }
    if (patch.lines.size() > most_lines) {
        note(fmt::format("And {} more like these.", patch.lines.size() - most_lines));
    }
}

void draw_delivery(const importers::CostDelivery& delivery) {
    heading(delivery.costs.empty() ? "Nothing to send"
                                   : base::counted(delivery.costs.size(), "cost"));
    for (const importers::SentCost& cost : delivery.costs) {
        paragraph(describe(cost));
    }
    if (!delivery.left_out.empty()) {
        ImGui::Separator();
        heading("Not sent");
        for (const std::string& reason : delivery.left_out) {
            note(reason);
        }
    }
    std::ranges::for_each(delivery.files, draw_patch);
}

} // namespace

void draw_send_dialog(editor::CostSender& sender) {
    if (!sender.is_open()) {
        return;
    }
    const importers::CostDelivery* delivery = sender.delivery();
    bool open = true;
    bool confirmed = false;
    dialog("Send costs to the source", open, 620, [&] {
        const float height = std::clamp(ImGui::GetIO().DisplaySize.y - px(190), px(60), px(340));
        if (ImGui::BeginChild("delivery", {0, height})) {
            delivery != nullptr ? draw_delivery(*delivery) : draw_job_progress(sender.job(), -1);
        }
        ImGui::EndChild();
        if (delivery != nullptr && !delivery->costs.empty()) {
            note("Nothing else in a file changes, and each is kept with .bak added to its name.");
            confirmed = confirm_or_cancel("Send", open);
        } else if (dialog_buttons(std::array{std::string{"Close"}})) {
            open = false;
        }
    });
    if (confirmed) {
        sender.send();
    } else if (!open) {
        sender.close();
    }
}

} // namespace rangelab::ui
