#pragma once

#include "editor/basic_actions.hpp"
#include "editor/files/disk_watch.hpp"
#include "editor/files/open_tabs.hpp"
#include "editor/files/recovery_keeper.hpp"
#include "editor/game/game_keeper.hpp"
#include "editor/importing/cost_sender.hpp"
#include "editor/importing/exchange_actions.hpp"
#include "editor/importing/import_planner.hpp"
#include "editor/importing/live_link.hpp"
#include "editor/planning/map_planner.hpp"
#include "editor/playtest/team_view.hpp"
#include "editor/presenting/exporter.hpp"
#include "editor/presenting/presentation.hpp"
#include "editor/presenting/tour.hpp"
#include "editor/sharing/sharing.hpp"
#include "editor/tables/unit_roster.hpp"
#include "editor/tools/toolbox.hpp"
#include "editor/tuning/checks.hpp"
#include "editor/tuning/comparer.hpp"
#include "editor/tuning/dump_debugger.hpp"
#include "editor/tuning/fitter.hpp"
#include "editor/tuning/regions.hpp"
#include "editor/tuning/search_watch.hpp"
#include "editor/tuning/sweeper.hpp"
#include "editor/tuning/why.hpp"

namespace rangelab::editor {

/// Everything that the editor does, each part with what it depends on. Within a phase, hooks run in
/// this order; of two enabled actions with one shortcut, the later one has it, so modes come last.
struct Features {
    explicit Features(Editor& served) : editor{served} { add_exchange_actions(editor); }

    Editor& editor;

    BasicActions basics{editor};
    GameKeeper game{editor};
    MapPlanner planner{editor};
    UnitRoster roster{editor};
    Playtest playtest{editor};
    TeamView team_view{editor, playtest};
    Toolbox tools{editor, playtest};

    LiveLink live_link{editor};
    ImportPlanner importer{editor};
    CostSender cost_sender{editor};

    TunedGame tuned_game{editor, game};
    Sweeper sweeper{editor, tuned_game};
    Why why{editor};
    Comparer comparer{editor};
    SearchWatch search_watch{editor};
    DumpDebugger dump_debugger{editor};
    Regions regions{editor};
    Checks checks{editor, game};
    Fitter fitter{editor, tuned_game, checks};

    SceneViewer scene_viewer{editor, comparer};
    Presentation presentation{editor, scene_viewer};
    Tour tour{editor, presentation, importer};
    Exporter exporter{editor, scene_viewer};
    Sharing sharing{editor, scene_viewer};

    DiskWatch disk_watch{editor};
    RecoveryKeeper recovery{editor};
    OpenTabs open_tabs{editor, importer};
};

} // namespace rangelab::editor
