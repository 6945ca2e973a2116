#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

namespace rangelab::ui {
namespace {

/// The Tune page: one of its parts at a time.
class TunePage {
public:
    explicit TunePage(editor::Features& features)
        : editor_{features.editor},
          parts_{{"Compare", [&] { draw_compare_part(features.comparer); }},
                 {"Sweep", [&] { draw_sweep_part(features.sweeper); }},
                 {"Fit", [&] { draw_fit_part(features.fitter); }},
                 {"Mobility", [&] { draw_mobility_part(features.editor); }},
                 {"Search", [&] { draw_search_part(features.search_watch); }},
                 {"Game", [&] { draw_game_part(features.dump_debugger); }}} {}

    void show(std::string_view part) {
        part_ = part;
        editor_.show_page("Tune");
    }

    void draw() {
        for (const auto& [title, draw_part] : parts_) {
            if (title != parts_.front().first) {
                continue_line(chip_width(title));
            }
            part_ = chip(title, title == part_) ? title : part_;
            mark("tune " + std::string{title});
        }
        const Scope scope{part_};
        std::ranges::find(parts_, part_, &Part::first)->second();
    }

private:
    using Part = std::pair<std::string_view, Draw>;

    Editor& editor_;
    std::vector<Part> parts_;
    std::string_view part_ = parts_.front().first;
};

void add_tuning_actions(Shell& shell, const std::shared_ptr<TunePage>& tune) {
    Editor& editor = shell.editor;
    auto& comparer = shell.features.comparer;
    auto& watch = shell.features.search_watch;
    const auto add = [&](editor::Action action) {
        action.menu = "Analyse";
        editor.actions().add(std::move(action));
    };
    add({.id = "analyse.why",
         .label = "Why, or why not",
         .order = 100,
         .icon = icon::help,
         .shortcuts = {editor::shortcut("F2")},
         .help = "Explains the cell under the pointer, and keeps it.",
         .run = [&] {
             editor.tab().pinned = editor.tab().inspected();
             editor.show_page(editor::Why::page);
         }});
    add({.id = "analyse.baseline",
         .label = "Pin a baseline",
         .order = 200,
         .icon = icon::pin,
         .shortcuts = {editor::shortcut("Ctrl+B")},
         .help = "From now on, shows what each edit does to the range.",
         .run = [&] { comparer.pin_baseline(); }});
    add({.id = "analyse.profiles",
         .label = "Compare two profiles",
         .order = 210,
         .help = "Shows the range as another profile would have it.",
         .run = [&comparer, tune] {
             comparer.compare_profiles();
             tune->show("Compare");
         }});
    add({.id = "analyse.policies",
         .label = "Compare two rules",
         .order = 220,
         .help = "Shows the range under another value of one rule.",
         .run = [&comparer, tune] {
             comparer.compare_policies("ally");
             tune->show("Compare");
         }});
    add({.id = "analyse.sweep",
         .label = "Sweep a cost or the move",
         .order = 230,
         .icon = icon::chart,
         .help = "Plots the size of each profile's range against one number.",
         .run = [tune] { tune->show("Sweep"); }});
    add({.id = "analyse.fit",
         .label = "Solve for the costs",
         .order = 235,
         .icon = icon::wand,
         .help = "Finds the least change to moves and costs that makes every check hold.",
         .run = [tune] { tune->show("Fit"); }});
    add({.id = "analyse.mobility",
         .label = "Mobility map",
         .order = 240,
         .icon = icon::map,
         .help = "Shows how much a profile could reach from every cell.",
         .run = [&editor, tune] {
             editor.tab().view.overlays.set(render::Overlay::mobility, true);
             tune->show("Mobility");
         }});
    add({.id = "analyse.checks",
         .label = "Checks and warnings",
         .order = 300,
         .icon = icon::check,
         .help = "Lists what must stay true of the map, and what looks amiss.",
         .run = [&] { editor.show_page(editor::Checks::page); }});
    add({.id = "analyse.search",
         .label = "Watch the search",
         .order = 400,
         .icon = icon::play,
         .help = "Plays the search for the range, step by step.",
         .run = [&] { watch.is_on() ? watch.stop() : watch.start(); },
         .checked = [&] { return watch.is_on(); }});
    add({.id = "analyse.dump",
         .label = "Load a game's range...",
         .order = 410,
         .icon = icon::gamepad,
         .help = "Finds where your game's range differs from this one, and why.",
         .run = [&shell, tune] {
             shell.features.dump_debugger.choose_file();
             tune->show("Game");
         }});
}

} // namespace

void install_tuning(Shell& shell) {
    Editor& editor = shell.editor;

    const auto tune = std::make_shared<TunePage>(shell.features);
    add_tuning_actions(shell, tune);
    Slots& slots = shell.slots;
    editor::Features& features = shell.features;
    slots.pages.push_back(
        {std::string{editor::Why::page}, 400, [&] { draw_why_page(features.why); }});
    slots.pages.push_back({"Tune", 500, [tune] { tune->draw(); }});
    slots.pages.push_back({std::string{editor::Checks::page}, 600,
                           [&] { draw_checks_page(features.checks, features.regions); }});
    slots.toolbar.emplace_back([&] {
        if (draw_checks_badge(features.checks)) {
            editor.show_page(editor::Checks::page);
        }
    });
    slots.banners.emplace_back([&] {
        draw_compare_banner(features.comparer);
        draw_mobility_banner(editor);
        draw_search_banner(features.search_watch);
        draw_game_banner(features.dump_debugger);
    });
}

} // namespace rangelab::ui
