#pragma once

#include "render/export/export.hpp"
#include "render/overlays/draw_scene.hpp"

namespace rangelab::render {

/// A draw list with a size: what the PNG, SVG and GIF writers take.
struct Drawing {
    DrawList list;
    PixelSize size;
    std::string title; ///< For readers that cannot see it.
    /// A drawing that lies over the top right corner of this one, and is cut off at its own rim.
    std::shared_ptr<const Drawing> inset{};
};

/// One moment to draw.
struct Shot {
    Snapshot snapshot;
    View view;
    Readings readings{};
    std::string remark{};                 ///< A line under the caption.
    std::string heading{};                ///< Says what is compared.
    std::shared_ptr<const Shot> beside{}; ///< The rival, if the two are side by side.
};

/// The request's scenario, with its scene's overrides.
Scenario shown_scenario(const ExportRequest& request);

/// Works out what the view shows, with the request's notes, expectations and comparison. The
/// request must outlive the task.
base::Task<Shot> take_shot(const ExportRequest& request, Snapshot snapshot, View view,
                           std::stop_token cancel);

/// The map over a footer with its title, caption and legend, at least `least_height` tall. Throws
/// `Error` if that is too many pixels for the format.
Drawing compose_drawing(const ExportRequest& request, const Shot& shot, ExportFormat format,
                        std::int32_t least_height = 0);

/// The projected board, with what its artwork has just past the rim: tall tiles, or the sides of
/// blocks.
WorldBox whole_extent(const Board& board, const Artwork* artwork);

/// The terrains that lie in `cells`, with what they cost the mover if there is one, and the teams.
Legend map_key(const Scenario& scenario, CellRect cells, const std::optional<Mover>& mover);

} // namespace rangelab::render
