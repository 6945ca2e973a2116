#include "editor/files/disk_watch.hpp"
#include "editor/files/recovery_keeper.hpp"
#include "ui/features.hpp"
#include "ui/workspace/workspace_parts.hpp"

namespace rangelab::ui {

void install_workspace(Workbench& bench) {
    bench.editor().add_feature<editor::DiskWatch>();
    bench.editor().add_feature<editor::RecoveryKeeper>();
    install_command_palette(bench);
    install_shortcut_sheet(bench);
    install_welcome_gallery(bench);
    install_minimap(bench);
    install_history_page(bench);
}

} // namespace rangelab::ui
