#include "editor/planning/planned_change.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/edits/reshape.hpp>

namespace rangelab::editor {

PlannedChange plan_change(const io::Map& map, const MapChange& change) {
    try {
        io::Map result = map;
        change(result);
        if (const std::optional<Problem> problem = find_error(result.scenario)) {
            throw Error{problem->place + ": " + problem->cause};
        }
        std::string losses = base::in_prose(edits::losses_between(map, result));
        return {std::move(result), std::move(losses)};
    } catch (const Error& error) {
        return {.result = map, .refusal = error.what()};
    }
}

void confirm_losses(Editor& editor, const std::string& title, const std::string& losses,
                    const std::function<void()>& go_ahead) {
    if (losses.empty()) {
        go_ahead();
        return;
    }
    const auto state = [&editor] {
        return std::pair{editor.tab().id(), editor.document().revision()};
    };
    const auto agreed = [state, asked_in = state(), go_ahead] {
        if (state() != asked_in) {
            throw Error{"the map changed in the meantime"};
        }
        go_ahead();
    };
    editor.ask({.title = title,
                .text = "This drops " + losses + ".",
                .answers = {{"Go ahead", agreed}, {"Cancel"}}});
}

} // namespace rangelab::editor
