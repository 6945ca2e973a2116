#include "editor/presenting/exporter.hpp"

#include "editor/importing/shown_artwork.hpp"
#include "editor/session/icons.hpp"
#include "render/saved_scenes.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

namespace rangelab::editor {
namespace {

struct ExportEntry {
    render::ExportFormat format;
    std::string_view label;
    std::string_view icon;
    std::string_view help;
};

constexpr auto export_entries = std::to_array<ExportEntry>({
    {render::ExportFormat::png, "PNG picture...", icon::camera,
     "The view or the whole map, with a legend."},
    {render::ExportFormat::svg, "SVG drawing...", icon::pencil,
     "The same as shapes and text, sharp at any size."},
    {render::ExportFormat::gif, "GIF animation...", icon::film,
     "The search spreading, or the range as a cost or the move varies."},
    {render::ExportFormat::html, "Web page...", icon::link,
     "One file with every unit and scene, to explore in any browser, offline."},
});

} // namespace

Exporter::Exporter(Editor& editor, const SceneViewer& viewer) : Feature{editor}, viewer_{viewer} {
    std::int32_t order = 300;
    for (const ExportEntry& entry : export_entries) {
        editor.actions().add({.id = "export." + detail::spell(entry.format),
                              .label = std::string{entry.label},
                              .menu = "File/Export",
                              .order = ++order,
                              .icon = entry.icon,
                              .help = std::string{entry.help},
                              .run =
                                  [this, format = entry.format] {
                                      choices.format = format;
                                      asking = true;
                                  },
                              .enabled = [this] { return !work_.pending(); }});
    }
}

CellRect Exporter::chosen_cells() const {
    const Board& board = editor().scenario().board;
    return render::framed_cells(
        choices.whole_map ? std::nullopt : render::frame_of(editor().tab().camera, board), board);
}

std::int32_t Exporter::chosen_cell_size() const {
    const double usual = render::default_cell_size(editor().scenario().board.grid, chosen_cells(),
                                                   choices.format, shown_artwork(editor()).get());
    return choices.cell.value_or(std::max(1, static_cast<std::int32_t>(usual)));
}

render::ExportRequest Exporter::request() const {
    render::ExportRequest request{.map = editor().map(),
                                  .view = editor().picture().view,
                                  .frame = chosen_cells(),
                                  .cell = choices.cell,
                                  .theme =
                                      choices.dark ? render::Theme::dark : render::Theme::light};
    request.artwork = shown_artwork(editor());
    request.view.legend = choices.footer;
    const auto as_known = [&](const Scenario& scenario) {
        const TeamId& viewer = editor().picture().origin.seen_by;
        return viewer.empty() ? scenario : as_seen_by(scenario, viewer);
    };
    if (editor().tab().variant_in_effect() != nullptr) {
        request.without_variant = as_known(request.map.scenario);
    }
    request.map.scenario = as_known(editor().tab().snapshot().scenario());
    if (const io::SavedScene* open = viewer_.scene()) {
        request.scene = *open;
        request.scene->positions = viewer_.displaced();
    }
    request.comparison = viewer_.comparer().saved();
    if (const Scenario* baseline = viewer_.comparer().baseline()) {
        request.baseline = as_known(*baseline);
    }
    if (choices.sweeps) {
        request.sweep = choices.sweep;
    }
    return request;
}

void Exporter::export_chosen() {
    const std::string extension = "." + detail::spell(choices.format);
    const std::filesystem::path title = os::path_from_utf8(editor().tab().title());
    editor().request_file({.purpose = FileRequest::Purpose::save,
                           .title = "Export as",
                           .extensions = {extension},
                           .suggested_name = os::to_utf8(title.stem()) + extension,
                           .chosen = [this, request = request(),
                                      format = choices.format](const std::filesystem::path& file) {
                               work_.start(
                                   file, [=](const auto& /*file*/, const base::Progress& progress) {
                                       return render::export_file(request, format, progress.cancel);
                                   });
                           }});
}

std::optional<std::string> Exporter::working_on() const {
    return work_.pending() ? std::optional{os::to_utf8(work_.key()->filename())} : std::nullopt;
}

void Exporter::update() {
    editor().attempt([&] {
        // Written here and not by the job, so that a cancelled export leaves no file.
        if (const std::optional<std::string> bytes = work_.take()) {
            os::write_file_atomically(*work_.key(), *bytes);
            editor().notify("Exported " + os::to_utf8(work_.key()->filename()));
        }
    });
}

} // namespace rangelab::editor
