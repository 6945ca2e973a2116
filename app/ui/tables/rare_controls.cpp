#include "ui/tables/rare_controls.hpp"

#include "ui/kit/widgets.hpp"

namespace rangelab::ui {

RareControls::RareControls(Editor& editor, std::string label)
    : folds_{editor.tab().state<Folds>()}, label_{std::move(label)},
      used_{editor::keys_in_use(editor.scenario())} {}

bool RareControls::shows(std::string_view control, bool in_use) {
    if (in_use) {
        folds_.seen_in_use.emplace(control);
    }
    const bool stays = folds_.seen_in_use.contains(control);
    has_unused_ = has_unused_ || !stays;
    return stays || folds_.unfolded.contains(label_);
}

void RareControls::draw_switch() {
    if (!has_unused_) {
        return;
    }
    const bool unfolded = folds_.unfolded.contains(label_);
    if (button(std::string{unfolded ? icon::chevron_down : icon::chevron_right} + "  " + label_) &&
        folds_.unfolded.erase(label_) == 0) {
        folds_.unfolded.insert(label_);
    }
    mark(label_);
    tooltip("Shows or hides what this map does not use yet.");
}

} // namespace rangelab::ui
