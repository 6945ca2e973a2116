#pragma once

#include "editor/game/game_survey.hpp"
#include "ui/kit/thumbnail.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// The maps of the current game, each with its picture and how it fares.
class GameList {
public:
    explicit GameList(editor::Features& features) : features_{features} {}

    void draw();

private:
    /// True when it is clicked.
    bool draw_row(const editor::SurveyRow& row, Thumbnail& thumbnail) const;
    void open(const editor::SurveyRow& row);

    editor::Features& features_;
    std::vector<Thumbnail> thumbnails_; ///< By position among the game's maps.
};

} // namespace rangelab::ui
