#pragma once

#include "editor/tables/keys_in_use.hpp"
#include "ui/shell/shell.hpp"

#include <set>

namespace rangelab::ui {

/// Keeps the controls for rules that a map does not use behind one switch. One that has been in use
/// stays, so that it never vanishes from under the pointer.
class RareControls {
public:
    /// `label` names the switch, and tells its state from that of the others.
    RareControls(Editor& editor, std::string label);

    const editor::KeysInUse& used() const { return used_; }
    bool shows(std::string_view control, bool in_use);
    /// After the controls. Draws nothing if all are in use.
    void draw_switch();

private:
    struct Folds : editor::Tab::State {
        std::set<std::string, std::less<>> unfolded;
        std::set<std::string, std::less<>> seen_in_use;
    };

    Folds& folds_;
    std::string label_;
    editor::KeysInUse used_;
    bool has_unused_ = false;
};

} // namespace rangelab::ui
