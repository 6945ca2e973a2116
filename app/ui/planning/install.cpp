#include "editor/features.hpp"
#include "ui/planning/map_dialogs.hpp"
#include "ui/planning/planner_dialog.hpp"
#include "ui/planning/preset_dialog.hpp"

namespace rangelab::ui {

void install_planning(Shell& shell) {
    install_map_dialogs(shell);
    shell.slots.windows.emplace_back([&shell, dialog = std::make_shared<PlannerDialog>()] {
        dialog->draw(shell.features.planner);
    });
    install_preset_dialog(shell);
}

} // namespace rangelab::ui
