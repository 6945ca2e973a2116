#include "editor/features.hpp"
#include "editor/files/file_commands.hpp"
#include "editor/game/game_commands.hpp"
#include "editor/session/naming.hpp"
#include "editor/tables/cost_table.hpp"
#include "editor/tables/table_edits.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/paths.hpp>

#include <array>
#include <functional>

namespace rangelab::test {
namespace {

/// Something that a designer might do to a game, through what the panels call.
void act_on_game(editor::Editor& editor, const io::Game& game, Dice& dice) {
    const TerrainId terrain = dice.pick(editor.scenario().board.terrains).id;
    const ProfileId profile = dice.pick(editor.scenario().profiles).id;
    const io::EntryName entry =
        dice.percent(50) ? io::entry_name(terrain) : io::entry_name(profile);
    const std::string name = "n" + std::to_string(dice.between(0, 5));
    const Cost cost = Cost::points(dice.between(1, 9));
    const auto open_one = [&] { open_file(editor, os::path_from_utf8(dice.pick(game.maps).path)); };
    const auto undo = [&] { editor.document().undo(); };
    const auto actions = std::to_array<std::function<void()>>({
        open_one,
        open_one,
        undo,
        undo,
        [&] { editor.document().redo(); },
        [&] { adjust_cost(editor, {{terrain, profile}, cost}); },
        [&] { rename(editor, terrain, name); },
        [&] { rename(editor, profile, name); },
        [&] { remove_terrain(editor, terrain); },
        [&] { remove_profile(editor, profile); },
        [&] {
            add_terrain(editor);
            name_request(editor)->answer.name = name;
            answer_name_request(editor);
            name_request(editor).reset();
        },
        [&] { override_entry(editor, entry); },
        [&] { revert_entry(editor, entry); },
        [&] { share_entry(editor, entry); },
        [&] { save_tab(editor, editor.tab().id()); },
    });
    dice.pick(actions)();
    editor.end_adjusting();
}

} // namespace

TEST_CASE("after random edits to a game, its files always open and in the end hold what shows") {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const TempFolder folder;
        std::filesystem::copy(in_source("examples/border-war"), folder.path(),
                              std::filesystem::copy_options::recursive);
        const std::filesystem::path rulebook = folder.path() / "game.json";
        const io::Game first = importers::open_game(rulebook);
        editor::Editor editor{editor::Host{}};
        editor::Features features{editor};
        open_file(editor, rulebook);
        Dice dice{seed};
        for (int step = 0; step < 50; ++step) {
            INFO("step ", step, " of seed ", seed);
            act_on_game(editor, first, dice);
            editor.update(editor::Seconds{step});
            REQUIRE(editor.question() == nullptr);
            for (const io::GameMap& each : importers::open_game(rulebook).maps) {
                REQUIRE_MESSAGE(each.map, each.error);
            }
        }
        CAPTURE(seed);
        const io::Game shown = *features.game.game();
        for (const auto& tab : editor.tabs()) {
            save_tab(editor, tab->id());
        }
        const io::Game stored = importers::open_game(rulebook);
        CHECK((stored.rulebook == shown.rulebook));
        for (std::size_t position = 0; position < stored.maps.size(); ++position) {
            CHECK(io::write_map(stored.maps[position].map.value()) ==
                  io::write_map(shown.maps[position].map.value()));
        }
    }
}

} // namespace rangelab::test
