#include "editor/presenting/exporter.hpp"
#include "editor/presenting/presentation.hpp"
#include "editor/presenting/scene_viewer.hpp"
#include "ui/features.hpp"
#include "ui/presenting/show_parts.hpp"

namespace rangelab::ui {

void install_show(Workbench& bench) {
    bench.editor().add_feature<editor::SceneViewer>();
    bench.editor().add_feature<editor::Presentation>();
    bench.editor().add_feature<editor::Exporter>();
    install_scenes_page(bench);
    install_note_dialog(bench);
    install_presentation_bar(bench);
    install_export_dialog(bench);
}

} // namespace rangelab::ui
