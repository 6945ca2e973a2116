#include "editor/features.hpp"
#include "ui/playtest/play_panels.hpp"

namespace rangelab::ui {

void install_playtest(Shell& shell) {
    const editor::Playtest& playtest = shell.features.playtest;
    shell.slots.pages[editor::Playtest::page] = {"Move the teams in turn, on a copy of the map.",
                                                 [&playtest] { draw_play_page(playtest); }};
    shell.slots.banners.emplace_back([&playtest] { draw_play_banner(playtest); });
    shell.slots.banners.emplace_back([&shell] { draw_viewer_banner(shell.features.team_view); });
}

} // namespace rangelab::ui
