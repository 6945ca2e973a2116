#pragma once

#include "editor/presenting/scene_viewer.hpp"
#include "render/export/export.hpp"

namespace rangelab::editor {

/// What the export dialog asks.
struct ExportChoices {
    render::ExportFormat format = render::ExportFormat::png;
    bool whole_map = true;              ///< Else the cells that the canvas shows.
    std::optional<std::int32_t> cell{}; ///< Pixels; none to suit the map.
    bool dark = false;
    bool footer = true; ///< Title, caption and legend.
    bool sweeps = false;
    analysis::Sweep sweep{.from = Cost::points(1), .to = Cost::points(8)};
};

/// Writes pictures, animations and pages of what the canvas shows, off the UI thread.
class Exporter : public Feature {
public:
    /// Adds its actions.
    Exporter(Editor& editor, const SceneViewer& viewer);

    ExportChoices choices;
    bool asking = false; ///< Whether the dialog is open.

    /// The cells that the choices cover, and the cell size that they come to.
    CellRect chosen_cells() const;
    std::int32_t chosen_cell_size() const;

    /// Asks where to save, and then starts.
    void export_chosen();

    /// The name of the file that is being made, if one is.
    std::optional<std::string> working_on() const;
    JobControl& job() { return work_; }

    void update() override;

private:
    render::ExportRequest request() const;

    const SceneViewer& viewer_;
    Job<std::filesystem::path, std::string> work_{editor().executor(), quick::never};
};

} // namespace rangelab::editor
