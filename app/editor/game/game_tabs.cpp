#include "editor/game/game_tabs.hpp"

#include <rangelab/edits/sharing.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/rulebook_file.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>
#include <utility>

namespace rangelab::editor {
namespace {

struct GameSeat : Tab::State {
    std::shared_ptr<LiveGame> game; ///< Stays while the map is detached, which undo may reverse.
    std::optional<io::RulebookLink> seen; ///< The map's copy, as of `revision`.
    std::optional<Revision> revision;
    RulebookState followed; ///< The last that the map was asked to follow.
    RulebookState accepted; ///< Set while an edit of this tab's is not yet known to suit all maps.
    std::size_t position = 0; ///< In the history, before that edit.
    std::optional<io::Map> saved_before_trouble;

    SharedMapPtr map;
    std::optional<Revision> map_revision;
    std::pair<std::filesystem::path, std::filesystem::path> real_file;
};

const std::optional<io::RulebookLink>& rulebook_in(const Tab& tab) {
    return tab.authored().map().rulebook;
}

const std::filesystem::path& real_file_of(Tab& tab) {
    auto& [given, real] = tab.state<GameSeat>().real_file;
    if (tab.file && tab.file->path() != given) {
        given = tab.file->path();
        real = os::real_path(given);
    }
    return real;
}

Tab* tab_with_game(Editor& editor, const std::string& path) {
    for (const std::unique_ptr<Tab>& tab : editor.tabs()) {
        const GameSeat& seat = tab->state<GameSeat>();
        if (seat.game && seat.game->path() == path) {
            return tab.get();
        }
    }
    return nullptr;
}

bool was_saved_under(const Tab& tab, const std::string& rulebook) {
    const std::optional<io::Map>& saved = tab.authored().saved();
    return saved && saved->rulebook && saved->rulebook->path == rulebook;
}

/// `saved` is what the rulebook's file is thought to hold, should no other tab know better.
void take_seat(Editor& editor, Tab& tab, const io::RulebookLink& saved) {
    GameSeat& seat = tab.state<GameSeat>();
    const io::RulebookLink& link = *rulebook_in(tab);
    if (Tab* const other = tab_with_game(editor, link.path)) {
        seat.game = other->state<GameSeat>().game;
        tab.variant = other->variant;
    } else {
        seat.game = std::make_shared<LiveGame>(saved, link);
    }
    seat.seen = link;
    seat.followed = seat.accepted = nullptr;
    seat.position = tab.authored().history().position();
}

void notice_edits(Editor& editor, Tab& tab) {
    GameSeat& seat = tab.state<GameSeat>();
    const std::optional<io::RulebookLink>& link = rulebook_in(tab);
    if (std::exchange(seat.revision, tab.authored().revision()) == tab.authored().revision()) {
        return;
    }
    if (!link) {
        seat.seen.reset();
    } else if (!seat.seen || seat.seen->path != link->path) {
        take_seat(editor, tab, *link);
    } else if (!is_same_state(*link, *seat.seen)) {
        seat.accepted = seat.accepted ? seat.accepted : seat.game->current();
        seat.game->adopt(*link);
        seat.followed = seat.game->current();
        seat.seen = link;
    }
}

void require_game_to_follow(Editor& editor, LiveGame& game, const io::RulebookLink& accepted) {
    std::vector<std::filesystem::path> open;
    for (Tab* tab : tabs_of(editor, game)) {
        open.push_back(real_file_of(*tab));
        try {
            followed(tab->authored().map(), *game.current());
        } catch (const Error& error) {
            throw Error{tab->title() + " cannot follow: " + error.what()};
        }
    }
    game.require_all_to_follow(accepted, open);
}

void vet_edit(Editor& editor, Tab& tab) {
    GameSeat& seat = tab.state<GameSeat>();
    Document& document = tab.authored();
    if (const RulebookState accepted = std::exchange(seat.accepted, nullptr)) {
        const std::string failure =
            failure_of([&] { require_game_to_follow(editor, *seat.game, *accepted); });
        if (!failure.empty()) {
            document.travel(seat.position);
            seat.game->adopt(*accepted);
            seat.seen = rulebook_in(tab);
            editor.warn("No map is changed, since " + failure);
        }
    }
    seat.position = document.history().position();
}

/// To undo the step that followed a deletion brings back what following could not.
bool undo_reaches(Document& document, const io::RulebookLink& state) {
    if (!document.can_undo() ||
        document.map().rulebook->successions.size() <= state.successions.size()) {
        return false;
    }
    document.undo();
    if (document.map().rulebook && is_same_state(*document.map().rulebook, state)) {
        return true;
    }
    document.redo();
    return false;
}

void follow_game(Editor& editor, Tab& tab) {
    GameSeat& seat = tab.state<GameSeat>();
    Document& document = tab.authored();
    const RulebookState state = seat.game->current();
    if (std::exchange(seat.followed, state) == state || is_same_state(*seat.seen, *state)) {
        return;
    }
    const std::string failure = failure_of([&] {
        if (!undo_reaches(document, *state)) {
            document.edit("Change the rulebook",
                          [&](io::Map& map) { map = followed(std::move(map), *state); });
        }
    });
    if (!failure.empty()) {
        editor.warn(tab.title() + " cannot follow its rulebook: " + failure);
    }
    seat.seen = rulebook_in(tab);
    seat.position = document.history().position();
}

/// What a tab's file holds now reads differently, so its edits are measured against that.
void rebase_saved_map(Editor& editor, Tab& tab, const LiveGame& game) {
    GameSeat& seat = tab.state<GameSeat>();
    Document& document = tab.authored();
    if (!game.trouble().empty()) {
        // The tab now has the only good copy of the rulebook.
        seat.saved_before_trouble = document.saved() ? document.saved() : seat.saved_before_trouble;
        document.mark_unsaved();
        return;
    }
    if (const auto earlier = std::exchange(seat.saved_before_trouble, {});
        earlier && !document.saved()) {
        document.mark_saved(*earlier);
    }
    if (!was_saved_under(tab, game.path())) {
        return;
    }
    const io::Map before = *document.saved();
    if (!failure_of([&] { document.mark_saved(followed(before, game.saved())); }).empty()) {
        document.mark_unsaved();
    } else if (document.saved()->rulebook->own.size() > before.rulebook->own.size() && tab.file &&
               !tab.file->has_changed()) {
        document.mark_unsaved();
        editor.warn(tab.title() + " uses entries that are gone from " + game.title() +
                    ". They are now its own; save it to keep them.");
    }
}

} // namespace

LiveGame* game_of(Editor& editor, Tab& tab) {
    notice_edits(editor, tab);
    return rulebook_in(tab) ? tab.state<GameSeat>().game.get() : nullptr;
}

LiveGame* find_game(Editor& editor, const std::string& path) {
    for (const std::unique_ptr<Tab>& tab : editor.tabs()) {
        if (LiveGame* game = game_of(editor, *tab); game != nullptr && game->path() == path) {
            return game;
        }
    }
    return nullptr;
}

std::vector<Tab*> tabs_of(Editor& editor, const LiveGame& game) {
    std::vector<Tab*> tabs;
    for (const std::unique_ptr<Tab>& tab : editor.tabs()) {
        if (game_of(editor, *tab) == &game) {
            tabs.push_back(tab.get());
        }
    }
    return tabs;
}

void keep_games_in_step(Editor& editor) {
    std::vector<Tab*> seated;
    for (const std::unique_ptr<Tab>& tab : editor.tabs()) {
        if (game_of(editor, *tab) != nullptr) {
            seated.push_back(tab.get());
        }
    }
    // The whole of a drag is one step in the other tabs too.
    if (std::ranges::any_of(seated, [](Tab* tab) { return tab->authored().in_gesture(); })) {
        return;
    }
    for (Tab* tab : seated) {
        vet_edit(editor, *tab);
    }
    for (Tab* tab : seated) {
        if (game_of(editor, *tab) != nullptr) {
            follow_game(editor, *tab);
        }
    }
}

void introduce_to_game(Editor& editor, io::Map& map) {
    if (LiveGame* game = map.rulebook ? find_game(editor, map.rulebook->path) : nullptr) {
        if (game->file().has_changed()) {
            reload_game(editor, *game, LiveGame::Edits::keep);
        }
        map.rulebook->successions = game->saved().successions;
    }
}

bool reload_game(Editor& editor, LiveGame& game, LiveGame::Edits edits) {
    keep_games_in_step(editor);
    if (!game.reload(edits)) {
        return false;
    }
    keep_games_in_step(editor);
    for (Tab* tab : tabs_of(editor, game)) {
        rebase_saved_map(editor, *tab, game);
    }
    return true;
}

std::optional<RulebookLabel> rulebook_label_of(Editor& editor, Tab& tab) {
    const LiveGame* const game = game_of(editor, tab);
    if (game == nullptr) {
        return std::nullopt;
    }
    RulebookLabel label{*rulebook_in(tab), game->saved().book};
    label.link.successions =
        edits::successions_between(game->saved().successions, label.link.successions);
    return label;
}

Tab& add_recovered_tab(Editor& editor, io::Map map, const RulebookLabel& label) {
    const io::RulebookLink saved{label.link.path, label.saved};
    io::RulebookLink link = label.link;
    LiveGame* const open = find_game(editor, link.path);
    if (open != nullptr) {
        const std::vector<io::Succession>& past = open->saved().successions;
        link.successions.insert(link.successions.begin(), past.begin(), past.end());
    }
    map.rulebook = link;
    Tab& tab = editor.add_tab(std::move(map));
    take_seat(editor, tab, saved);
    if (open != nullptr && !is_same_state(label.link, saved)) {
        if (open->saved().book.tables != saved.book.tables) {
            editor.warn(open->title() +
                        " has changed since these edits to it; saving replaces it.");
        }
        open->adopt(link);
    }
    return tab;
}

LiveGame::Saved save_with_game(Editor& editor, Tab& tab, TrackedFile& file,
                               const GameSaveOptions& options) {
    keep_games_in_step(editor);
    LiveGame& game = *game_of(editor, tab);
    if (game.file().has_changed()) {
        reload_game(editor, game, LiveGame::Edits::keep);
    }
    const io::Map map = followed(tab.authored().map(), *game.current());
    const std::optional<io::Map>& saved = tab.authored().saved();
    const bool is_new = !tab.file || tab.file->path() != file.path() ||
                        (saved && !was_saved_under(tab, game.path()));
    MapToSave request{file, map, options.on_map_conflict, is_new || options.joins_list};
    for (const GameMember& member : members_of(editor, game)) {
        if (!member.is_listed && !member.file.empty() &&
            was_saved_under(*editor.find_tab(*member.tab), game.path())) {
            request.unlisted.push_back(member.file);
        }
    }
    LiveGame::Saved result = game.save(request, options.on_rulebook_conflict);
    if (result.saved) {
        tab.state<GameSeat>().saved_before_trouble.reset();
    }
    for (Tab* other : result.saved ? tabs_of(editor, game) : std::vector<Tab*>{}) {
        for (const auto& [held, written] : result.rewritten) {
            if (other != &tab && real_file_of(*other) == written.file &&
                other->file->known() == held) {
                other->file->accept(written.text);
            }
        }
        if (other != &tab) {
            rebase_saved_map(editor, *other, game);
        }
    }
    return result;
}

void leave_former_game(Tab& tab, const std::filesystem::path& file) {
    const std::optional<io::Map>& saved = tab.authored().saved();
    if (!saved || !saved->rulebook || !tab.file || tab.file->path() != file ||
        (rulebook_in(tab) && rulebook_in(tab)->path == saved->rulebook->path)) {
        return;
    }
    const std::filesystem::path former = os::path_from_utf8(saved->rulebook->path);
    io::Rulebook book = importers::open_rulebook(former).book;
    const auto names_this_map = [&](const std::string& name) {
        return os::real_path(os::path_from_utf8(importers::path_named_in(former, name))) ==
               real_file_of(tab);
    };
    if (std::erase_if(book.maps, names_this_map) > 0) {
        importers::write_with_backup(former, io::write_rulebook(book));
    }
}

std::vector<GameMember> members_of(Editor& editor, LiveGame& game) {
    std::vector<GameMember> members;
    for (const Chapter& chapter : game.chapters()) {
        members.push_back({chapter.name, chapter.file.path(), chapter.origin, chapter.stored,
                           chapter.error, std::nullopt, true});
    }
    for (Tab* tab : tabs_of(editor, game)) {
        GameSeat& seat = tab->state<GameSeat>();
        const Document& document = tab->authored();
        if (std::exchange(seat.map_revision, document.revision()) != document.revision()) {
            seat.map = std::make_shared<io::Map>(document.map());
        }
        const std::filesystem::path& file = real_file_of(*tab);
        auto member = std::ranges::find(members, file, &GameMember::file);
        if (file.empty() || member == members.end()) {
            member = members.insert(members.end(), {tab->title(), file});
        }
        member->map = seat.map;
        member->error.clear();
        member->tab = tab->id();
    }
    return members;
}

} // namespace rangelab::editor
