#pragma once

#include "ui/importing/preview_pane.hpp"

namespace rangelab::ui {

/// The mapping on the left; the map that it gives, and what was guessed and dropped, on the right.
class ImportDialog {
public:
    void draw(editor::ImportPlanner& planner);

private:
    enum class Page : std::uint8_t { layers, properties, tiles, prices, terrains, units };

    void draw_pages(editor::ImportDraft& draft);
    void draw_outcome(editor::ImportDraft& draft, std::uint64_t number, float height);

    Page page_ = Page::layers;
    bool has_previewed_ = false;
    Cost brush_ = Cost::blocked(); ///< What a click on the sheet of prices gives a tile.
    PreviewPane pane_;
    std::optional<importers::KindIndex> hovered_;
    std::optional<importers::KindIndex> reveal_;
};

} // namespace rangelab::ui
