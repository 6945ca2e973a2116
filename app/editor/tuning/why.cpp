#include "editor/tuning/why.hpp"

#include <rangelab/edits/plain_words.hpp>
#include <rangelab/edits/variants.hpp>

#include <fmt/core.h>

namespace rangelab::editor {

void make_change(Editor& editor, const analysis::Change& change) {
    const bool made = editor.edit(plain_words(change), [&](io::Map& map) {
        edits::apply_change_under(map, editor.picture().origin.variant, change);
    });
    if (made && std::holds_alternative<edits::SetMove>(change)) {
        editor.tab().view.move.reset(); // It would hide the new move.
    }
}

void Why::stage_document(render::View& view) {
    if (!editor().shows_page(page)) {
        fixes_.reset();
        return;
    }
    view.overlays.set(render::Overlay::explain, true);
    if (!view.target && !editor().is_pressed()) {
        view.target = editor().tab().inspected();
    }
}

void Why::extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) {
    if (const auto& range = editor().picture().readings.range) {
        const std::optional<Reach> reach = range->field.at(cell);
        const bool stops = reach && reach->may_stop;
        menu.push_back(
            {stops ? "Why this cost?" : "Why not here?", [this, cell] { explain(cell); }});
    }
}

void Why::explain(std::optional<Cell> cell) {
    editor().tab().pinned = cell;
    editor().show_page(page);
}

void Why::copy_answer() {
    const Picture& picture = editor().picture();
    const analysis::Explanation& why = *picture.readings.explanation;
    const auto* unit = std::get_if<UnitId>(&picture.view.who);
    std::string answer = fmt::format("{}, {} from {} to {}: {}\n", editor().tab().title(),
                                     unit != nullptr ? unit->text() : "a probe",
                                     to_string(picture.readings.range->field.start()),
                                     to_string(why.target), why.sentence);
    if (const auto found = why.reachable() ? nullptr : fixes(); found && !found->empty()) {
        answer += "Any one of these makes it reachable:\n";
        for (const analysis::Fix& fix : *found) {
            answer += fmt::format("- {}\n", plain_words(fix.change));
        }
    }
    editor().host().write_clipboard(answer);
    editor().notify("Copied the answer");
}

void Why::send_answer() {
    editor().tab().pinned = editor().picture().readings.explanation->target;
    editor().tab().view.overlays.set(render::Overlay::explain, true);
    editor().show_page("Share");
}

std::shared_ptr<const std::vector<analysis::Fix>> Why::fixes() {
    const Picture& picture = editor().picture();
    const render::Readings& readings = picture.readings;
    if (!readings.range || !readings.explanation) {
        return nullptr;
    }
    return fixes_.of({{picture.snapshot, picture.view}, readings.range, readings.explanation},
                     [](const Inputs& inputs, const base::Progress& progress) {
                         return analysis::find_fixes(*inputs.standpoint.mover(),
                                                     inputs.range->field, *inputs.explanation,
                                                     progress.cancel);
                     });
}

} // namespace rangelab::editor
