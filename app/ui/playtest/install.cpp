#include "editor/playtest/playtest.hpp"
#include "ui/features.hpp"
#include "ui/playtest/play_panels.hpp"

namespace rangelab::ui {

void install_playtest(Workbench& bench) {
    Editor& editor = bench.editor();
    editor.add_feature<editor::Playtest>([&bench] { bench.show_page("Play"); });
    bench.slots().pages.push_back({"Play", 700, [&editor] { draw_play_page(editor); }});
    bench.slots().banners.emplace_back([&editor] { draw_play_banner(editor); });
}

} // namespace rangelab::ui
