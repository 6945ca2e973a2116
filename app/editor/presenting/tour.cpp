#include "editor/presenting/tour.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/session/icons.hpp"
#include "maps/catalogue.hpp"

#include <rangelab/os/files.hpp>

#include <fmt/core.h>

#include <array>

namespace rangelab::editor {
namespace {

struct ExerciseWords {
    std::string_view name;
    std::string_view text;
};

constexpr auto exercise_words = std::to_array<ExerciseWords>({
    {"Paint", "The brush holds road. Drag it across the swamp beside the captain, and the range "
              "follows as you go. This map is your own copy."},
    {"Change a cost", "In the table of costs, click what infantry pays for forest, type 1 and "
                      "press Enter. The captain now gets further into the woods."},
    {"Pin a check", "Right-click a lit cell, and choose the check that the captain can reach it. "
                    "It joins the list of checks, and fails if an edit ever breaks it."},
    {"Import a level", "Open a Tiled map: the sample, or your own from File > Import. See what "
                       "each tile is taken for, and confirm."},
    {"That was the tour", "An imported level follows its file as you edit that in its own tool. "
                          "File > Demo maps has a map for each idea and each style of game."},
});

bool have_same_costs(const Scenario& a, const Scenario& b) {
    return a.board.terrains == b.board.terrains && a.profiles == b.profiles;
}

} // namespace

Tour::Tour(Editor& editor, Presentation& presentation, ImportPlanner& importer)
    : Feature{editor}, presentation_{presentation}, importer_{importer} {
    editor.actions().add({.id = "help.tour",
                          .label = "Take the tour",
                          .menu = "Help",
                          .order = 100,
                          .icon = icon::present,
                          .help = "Ten short scenes on what a range is, and four things to try.",
                          .run = [this] { start(); }});
}

void Tour::start() {
    presentation_.stop();
    editor().settings().first_run = false;
    open_shipped(editor(), "tour");
    tab_ = editor().tab().id();
    exercise_.reset();
    presentation_.start(editor().full_screen, Presentation::AtEnd::stop);
}

std::optional<Tour::Exercise> Tour::exercise() const {
    // Until it is time to import, the exercises are about the tour's own map.
    const bool applies =
        tab_ && (editor().tab().id() == tab_ || exercise_ >= Exercise::import_level);
    return applies && !presentation_.is_on() ? exercise_ : std::nullopt;
}

Tour::Guidance Tour::guidance(Exercise exercise) {
    const auto position = static_cast<std::size_t>(exercise);
    const auto& [name, text] = exercise_words.at(position);
    if (exercise == Exercise::finished) {
        return {std::string{name}, text};
    }
    return {fmt::format("{} of {}: {}", position + 1, exercise_words.size() - 1, name), text};
}

void Tour::go_on() {
    if (exercise_ && exercise_ != Exercise::finished) {
        begin(static_cast<Exercise>(static_cast<std::size_t>(*exercise_) + 1));
    }
}

void Tour::begin(Exercise exercise) {
    exercise_ = exercise;
    before_ = editor().map();
    newest_tab_ = editor().tabs().back()->id();
    if (exercise == Exercise::paint) {
        editor().tab().palette.terrain = TerrainId{"road"};
    }
    if (exercise < Exercise::import_level) {
        editor().use_tool(exercise == Exercise::paint ? "brush" : "select");
        editor().show_page("Costs");
    }
    editor().request_frame();
}

bool Tour::is_done(const io::Map& map) const {
    if (exercise_ == Exercise::paint) {
        return map.scenario.board.tiles != before_.scenario.board.tiles;
    }
    if (exercise_ == Exercise::change_cost) {
        return !have_same_costs(map.scenario, before_.scenario);
    }
    if (exercise_ == Exercise::pin_check) {
        return map.expectations.size() > before_.expectations.size();
    }
    return exercise_ == Exercise::import_level && map.source && editor().tab().id() > newest_tab_ &&
           importer_.draft() == nullptr;
}

void Tour::import_sample() {
    const std::filesystem::path& config = editor().host().config_folder;
    if (config.empty()) {
        throw Error{"There is no config folder to put the sample level in."};
    }
    // One that is there already may hold the user's own edits.
    const std::filesystem::path file = config / "samples" / "outpost.tmx";
    if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
        os::create_folders(file.parent_path());
        os::write_file_atomically(file, maps::sample_level());
    }
    open_file(editor(), file);
}

void Tour::update() {
    if (tab_ && editor().find_tab(*tab_) == nullptr) {
        end();
    }
    if (!tab_ || editor().tab().in_sandbox() || editor().is_pressed() ||
        editor().document().in_gesture()) {
        return;
    }
    if (!exercise_ && editor().tab().id() == tab_) {
        begin(Exercise::paint);
    } else if (exercise() && is_done(editor().map())) {
        go_on();
    }
}

} // namespace rangelab::editor
