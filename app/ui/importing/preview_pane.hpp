#pragma once

#include "editor/importing/import_planner.hpp"
#include "ui/kit/thumbnail.hpp"

namespace rangelab::ui {

/// The source's tiles beside the map that they become. Tiles are selected on either.
class PreviewPane {
public:
    /// The draft must have a preview, and `number` must change whenever that does. Shows where the
    /// `marked` tiles lie, in at most `height` pixels. Returns a tile that the user has just
    /// selected.
    std::optional<importers::KindIndex> draw(editor::ImportDraft& draft, std::uint64_t number,
                                             std::set<importers::KindIndex> marked, float height);

private:
    /// Returns the picture's camera.
    const render::Camera& draw_source(const editor::ImportPreview& preview, std::uint64_t number,
                                      render::Box box);
    void draw_marks(Grid grid, const render::Camera& camera, render::Point corner) const;
    std::optional<importers::KindIndex> pick(editor::ImportDraft& draft,
                                             const render::Camera& camera, render::Point corner);

    Thumbnail thumbnail_;
    Thumbnail artwork_;
    render::DrawList art_; ///< For a source that has no artwork.
    std::pair<std::uint64_t, render::Camera> art_drawn_for_;
    render::Point dragged_from_; ///< In the picture's pixels.
    /// The preview and the tiles that `marks_` was found for.
    std::pair<std::uint64_t, std::set<importers::KindIndex>> marked_;
    std::vector<importers::TileRun> marks_;
};

} // namespace rangelab::ui
