#include "editor/game/game_keeper.hpp"

#include "editor/game/game_commands.hpp"
#include "editor/game/game_survey.hpp"

#include <rangelab/os/paths.hpp>

#include <set>

namespace rangelab::editor {

struct GameKeeper::Parts {
    explicit Parts(Editor& editor) : survey{editor} {}

    GameSurvey survey;
    Seconds next_look{};
    bool asking = false;

    std::shared_ptr<const io::Game> game;
    std::vector<GameMember> members; ///< What `game` was made of.
    RulebookState state;
};

GameKeeper::GameKeeper(Editor& editor) : Feature{editor}, parts_{std::make_unique<Parts>(editor)} {}

GameKeeper::~GameKeeper() = default;

std::shared_ptr<const io::Game> GameKeeper::shared_game() {
    LiveGame* const live = game_of(editor(), editor().tab());
    if (live == nullptr) {
        return nullptr;
    }
    std::vector<GameMember> members = members_of(editor(), *live);
    if (parts_->state != live->current() || parts_->members != members) {
        io::Game game{live->path(), live->saved().book};
        game.rulebook.tables = live->current()->book.tables;
        for (const GameMember& member : members) {
            io::GameMap each{member.name, os::to_utf8(member.file), {}, member.error};
            if (member.map) {
                each.error =
                    failure_of([&] { each.map = followed(*member.map, *live->current()); });
            }
            game.maps.push_back(std::move(each));
        }
        parts_->game = std::make_shared<io::Game>(std::move(game));
        parts_->members = std::move(members);
        parts_->state = live->current();
    }
    return parts_->game;
}

io::VariantId GameKeeper::variant() const {
    const io::Variant* const chosen = editor().tab().variant_in_effect();
    return chosen != nullptr ? chosen->id : io::VariantId{};
}

void GameKeeper::select_variant(const io::VariantId& variant) {
    choose_variant(editor(), variant);
}

std::vector<SurveyRow> GameKeeper::survey() {
    return parts_->survey.rows();
}

void GameKeeper::update() {
    constexpr Seconds look_interval{0.5};
    keep_games_in_step(editor());
    std::set<LiveGame*> games;
    for (const std::unique_ptr<Tab>& tab : editor().tabs()) {
        games.insert(game_of(editor(), *tab));
    }
    games.erase(nullptr);
    if (games.empty()) {
        parts_->survey.forget();
        parts_->game.reset();
        parts_->members.clear();
        parts_->state.reset();
        return;
    }
    if (editor().now() >= parts_->next_look) {
        parts_->next_look = editor().now() + look_interval;
        for (LiveGame* game : games) {
            if (!parts_->asking && !editor().tab().authored().in_gesture()) {
                watch(*game);
            }
        }
    }
    editor().wake_in(parts_->next_look - editor().now());
}

void GameKeeper::watch(LiveGame& game) {
    const bool is_back =
        !game.trouble().empty() && os::stamp_of(game.file().path()) && !game.file().has_changed();
    if (game.file().poll() != DiskChange::none || is_back) {
        const RulebookState before = game.current();
        if (!reload_game(editor(), game, LiveGame::Edits::keep)) {
            ask_to_reload(game);
        } else if (!game.trouble().empty()) {
            editor().warn("The rulebook is not reloaded. Its maps keep what it held, and saving "
                          "one writes it again. " +
                          game.trouble());
        } else if (game.current() != before) {
            editor().notify("Reloaded " + game.title());
        }
        editor().request_frame();
    }
    if (game.watch_chapters()) {
        editor().request_frame();
    }
}

void GameKeeper::ask_to_reload(const LiveGame& game) {
    const auto reload = [this, path = game.path()] {
        parts_->asking = false;
        if (LiveGame* asked = find_game(editor(), path)) {
            reload_game(editor(), *asked, LiveGame::Edits::discard);
        }
    };
    parts_->asking = true;
    editor().ask(
        {.title = "Changed on disk",
         .text = "Another program changed the rulebook " + game.title() +
                 ", which has unsaved edits here. If you reload, Undo brings them back.",
         .answers = {{"Reload", reload}, {"Keep my version", [this] { parts_->asking = false; }}}});
}

} // namespace rangelab::editor
