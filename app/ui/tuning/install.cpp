#include "editor/tuning/checks.hpp"
#include "editor/tuning/comparer.hpp"
#include "editor/tuning/dump_debugger.hpp"
#include "editor/tuning/mobility_survey.hpp"
#include "editor/tuning/search_watch.hpp"
#include "editor/tuning/sweeper.hpp"
#include "editor/tuning/why.hpp"
#include "ui/features.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

namespace rangelab::ui {
namespace {

/// The Tune page: one of its parts at a time.
class TunePage {
public:
    explicit TunePage(Workbench& bench) : bench_{&bench} {}

    void show(std::string_view part) {
        part_ = part;
        bench_->show_page("Tune");
    }

    void draw() {
        for (const auto& [title, draw_part] : parts) {
            if (title != parts.front().first) {
                continue_line(chip_width(title));
            }
            part_ = chip(title, title == part_) ? title : part_;
            mark("tune " + std::string{title});
        }
        const Scope scope{part_};
        std::ranges::find(parts, part_, &Part::first)->second(bench_->editor());
    }

private:
    using Part = std::pair<std::string_view, void (*)(Editor&)>;
    static constexpr std::array<Part, 5> parts{{{"Compare", draw_compare_part},
                                                {"Sweep", draw_sweep_part},
                                                {"Mobility", draw_mobility_part},
                                                {"Search", draw_search_part},
                                                {"Game", draw_game_part}}};

    Workbench* bench_;
    std::string_view part_ = parts.front().first;
};

editor::PageLink link_to_page(Workbench& bench, const char* title) {
    const auto is_shown = [&bench, title] {
        Editor& editor = bench.editor();
        return bench.page() == title && editor.chrome == editor::Chrome::full &&
               !editor.settings().collapsed["right"];
    };
    return {is_shown, [&bench, title] { bench.show_page(title); }};
}

void add_tuning_actions(Workbench& bench, const std::shared_ptr<TunePage>& tune) {
    Editor& editor = bench.editor();
    auto& comparer = editor.feature<editor::Comparer>();
    auto& watch = editor.feature<editor::SearchWatch>();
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
             bench.show_page("Why");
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
         .label = "Compare two policies",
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
    add({.id = "analyse.mobility",
         .label = "Mobility map",
         .order = 240,
         .icon = icon::map,
         .help = "Shows how much a profile could reach from every cell.",
         .run = [&editor, tune] {
             editor.feature<editor::MobilitySurvey>().turn(true);
             tune->show("Mobility");
         }});
    add({.id = "analyse.checks",
         .label = "Expectations and lint",
         .order = 300,
         .icon = icon::check,
         .help = "Lists what must stay true of the map, and what looks amiss.",
         .run = [&] { bench.show_page("Checks"); }});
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
         .run = [&editor, tune] {
             editor.feature<editor::DumpDebugger>().choose_file();
             tune->show("Game");
         }});
}

} // namespace

void install_tuning(Workbench& bench) {
    Editor& editor = bench.editor();
    editor.add_feature<editor::Sweeper>();
    editor.add_feature<editor::Why>(link_to_page(bench, "Why"));
    editor.add_feature<editor::Comparer>();
    editor.add_feature<editor::MobilitySurvey>();
    editor.add_feature<editor::SearchWatch>();
    editor.add_feature<editor::DumpDebugger>();
    editor.add_feature<editor::Checks>(link_to_page(bench, "Checks"));

    const auto tune = std::make_shared<TunePage>(bench);
    add_tuning_actions(bench, tune);
    Slots& slots = bench.slots();
    slots.pages.push_back({"Why", 400, [&] { draw_why_page(editor); }});
    slots.pages.push_back({"Tune", 500, [tune] { tune->draw(); }});
    slots.pages.push_back({"Checks", 600, [&] { draw_checks_page(editor); }});
    slots.toolbar.emplace_back([&] {
        if (draw_checks_badge(editor)) {
            bench.show_page("Checks");
        }
    });
    for (const auto draw :
         {draw_compare_banner, draw_mobility_banner, draw_search_banner, draw_game_banner}) {
        slots.banners.emplace_back([&editor, draw] { draw(editor); });
    }
}

} // namespace rangelab::ui
