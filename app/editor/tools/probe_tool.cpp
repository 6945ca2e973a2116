#include "editor/tools/probe_tool.hpp"

#include "editor/session/icons.hpp"

namespace rangelab::editor {

ProbeTool::ProbeTool(Editor& editor)
    : Tool{editor,
           {.id = "probe",
            .label = "Probe",
            .icon = icon::probe,
            .shortcut = shortcut("Q"),
            .help = "Shows the chosen profile's range from the pointer. Click to drop or lift it.",
            .order = 110,
            .aims = true}} {}

void ProbeTool::press(const Pointer& /*pointer*/) {
    dropped_at_ = dropped_at_ ? std::nullopt : editor().tab().hovered;
}

void ProbeTool::stage_document(render::View& view) {
    const Tab& tab = editor().tab();
    if (const std::optional<Cell> at = dropped_at_ ? dropped_at_ : tab.last_hovered) {
        view.who = render::Probe{*at, tab.palette.profile};
        view.target = dropped_at_ ? view.target : std::nullopt;
    }
}

} // namespace rangelab::editor
