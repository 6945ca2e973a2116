#include "editor/tuning/tuned_game.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/game/game_tabs.hpp"

#include <rangelab/os/paths.hpp>

#include <algorithm>

namespace rangelab::editor {

bool TunedGame::Maps::has_expectations() const {
    return std::ranges::any_of(tuned.maps,
                               [](const io::Map& map) { return !map.expectations.empty(); });
}

TunedGame::Shared TunedGame::maps() {
    const std::shared_ptr<const io::Game> game = keeper_.shared_game();
    const Tab& tab = editor_.tab();
    if (Key key{tab.id(), tab.authored().revision(), game}; key_ != key) {
        key_ = std::move(key);
        const io::Map& current = tab.authored().map();
        Maps maps{.tuned = {},
                  .names = {},
                  .paths = {},
                  .unread = {},
                  .natural_step = analysis::natural_step(current.scenario)};
        const auto add = [&](const io::Map& map, const std::string& name, const std::string& path) {
            maps.tuned.maps.push_back(map);
            maps.names.push_back(name);
            maps.paths.push_back(path);
        };
        for (const io::GameMap& each :
             game ? std::span{game->maps} : std::span<const io::GameMap>{}) {
            const bool is_current =
                each.path.empty() ? each.map == current
                                  : tab_saved_in(editor_, os::path_from_utf8(each.path)) == &tab;
            if (is_current) {
                maps.tuned.home = maps.names.size();
                add(current, each.name, each.path);
            } else if (each.map) {
                add(*each.map, each.name, each.path);
            } else {
                maps.unread.push_back(each.name);
            }
        }
        if (!maps.tuned.home) {
            maps.tuned.home = maps.names.size();
            add(current, tab.title(), "");
        }
        maps_ = std::make_shared<Maps>(std::move(maps));
    }
    return maps_;
}

bool TunedGame::open(std::size_t position) {
    const Shared all = maps();
    return position == all->tuned.home || editor_.attempt([&] {
        if (all->paths.at(position).empty()) {
            throw Error{all->names[position] + " is in another tab, and has not been saved"};
        }
        open_file(editor_, os::path_from_utf8(all->paths[position]));
        keep_games_in_step(editor_);
    });
}

} // namespace rangelab::editor
