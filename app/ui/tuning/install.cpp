#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

namespace rangelab::ui {
namespace {

void add_tuning_pages(Shell& shell) {
    Editor& editor = shell.editor;
    editor::Features& features = shell.features;
    const auto add = [&](std::string_view title, Draw draw, editor::Action opener) {
        opener.menu = "Analyse";
        add_page(shell, title, std::move(draw), std::move(opener));
    };
    add(editor::Why::page, [&] { draw_why_page(features.why); },
        {.id = "analyse.why",
         .label = "Why, or why not",
         .order = 100,
         .icon = icon::help,
         .shortcuts = {editor::shortcut("F2")},
         .help = "What a cell costs, or what keeps the unit from it.",
         .run = [&] { features.why.explain(editor.tab().inspected()); }});
    add("Compare", [&] { draw_compare_page(features.comparer); },
        {.id = "analyse.compare",
         .label = "Compare",
         .order = 200,
         .help = "Against a baseline, another profile or rule."});
    add("Sweep", [&] { draw_sweep_page(features.sweeper); },
        {.id = "analyse.sweep",
         .label = "Sweep a cost or the move",
         .order = 300,
         .icon = icon::chart,
         .help = "Plot the size of each range against one number."});
    add("Fit", [&] { draw_fit_page(features.fitter); },
        {.id = "analyse.fit",
         .label = "Fit the costs to the checks",
         .order = 310,
         .icon = icon::wand,
         .help = "Solve for the least change to moves and costs that makes every check hold."});
    add("Mobility", [&] { draw_mobility_page(editor); },
        {.id = "analyse.mobility",
         .label = "Mobility map",
         .order = 320,
         .icon = icon::map,
         .help = "How far a profile gets from every cell.",
         .run = [&] {
             editor.tab().view.overlays.set(render::Overlay::mobility, true);
             editor.show_page("Mobility");
         }});
    add(editor::Regions::page, [&] { draw_regions_page(features.regions); },
        {.id = "analyse.regions",
         .label = "Regions",
         .order = 410,
         .help = "Named places for checks to speak of."});
    add(editor::Checks::warnings_page, [&] { draw_warnings_page(features.checks); },
        {.id = "analyse.warnings",
         .label = "Warnings",
         .order = 420,
         .icon = icon::warning,
         .help = "Sealed-off ground, and other oddities."});
    shell.slots.pages["Search"] = {"Watch the search spread, step by step.",
                                   [&] { draw_search_page(features.search_watch); }};
    add("Game", [&] { draw_game_page(features.dump_debugger); },
        {.id = "analyse.dump",
         .label = "Load a game's range...",
         .order = 510,
         .icon = icon::gamepad,
         .help = "Find why your game's range differs.",
         .run = [&] {
             features.dump_debugger.choose_file();
             editor.show_page("Game");
         }});
}

void add_tuning_actions(Shell& shell) {
    Editor& editor = shell.editor;
    auto& comparer = shell.features.comparer;
    auto& watch = shell.features.search_watch;
    const auto add = [&](editor::Action action) {
        action.menu = "Analyse";
        editor.actions().add(std::move(action));
    };
    add({.id = "analyse.baseline",
         .label = "Pin a baseline",
         .order = 210,
         .icon = icon::pin,
         .shortcuts = {editor::shortcut("Ctrl+B")},
         .help = "From now on, show what each edit does to the range.",
         .run = [&] { comparer.pin_baseline(); }});
    add({.id = "analyse.profiles",
         .label = "Compare two profiles",
         .order = 220,
         .help = "Show the range as another profile would have it.",
         .run = [&] {
             comparer.compare_profiles();
             editor.show_page("Compare");
         }});
    add({.id = "analyse.policies",
         .label = "Compare two rules",
         .order = 230,
         .help = "Show the range under another value of one rule.",
         .run = [&] {
             comparer.compare_policies("ally");
             editor.show_page("Compare");
         }});
    add({.id = "analyse.checks",
         .label = "Checks",
         .order = 400,
         .icon = icon::check,
         .help = "What must stay true of the map.",
         .run = [&] { editor.show_page(editor::checks_dock); }});
    add({.id = "analyse.search",
         .label = "Watch the search",
         .order = 500,
         .icon = icon::play,
         .help = "Play the search for the range, step by step.",
         .run = [&] { watch.is_on() ? watch.stop() : watch.start(); },
         .checked = [&] { return watch.is_on(); }});
}

} // namespace

void install_tuning(Shell& shell) {
    Editor& editor = shell.editor;
    editor::Features& features = shell.features;
    Slots& slots = shell.slots;
    add_tuning_pages(shell);
    add_tuning_actions(shell);
    slots.docks.push_back({editor::checks_dock, [&] { return checks_gist(features.checks); },
                           [&] { draw_checks_dock(features.checks); }});
    slots.docks.push_back(
        {editor::cell_dock, [&] { return cell_gist(editor); }, [&] { draw_cell_dock(editor); }});
    slots.toolbar.push_back(
        {.draw = [&] { draw_checks_badge(features.checks); },
         .visible =
             [&] { return !editor.shows_side_panel() && !editor.map().expectations.empty(); }});
    slots.banners.emplace_back([&] {
        draw_compare_banner(features.comparer);
        draw_mobility_banner(editor);
        draw_search_banner(features.search_watch);
        draw_game_banner(features.dump_debugger);
    });
}

} // namespace rangelab::ui
