#include "editor/game/live_game.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/edits/sharing.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/rulebook_file.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>

namespace rangelab::editor {
namespace {

io::Map chapter_followed(const Chapter& chapter, const io::RulebookLink& state) {
    try {
        return followed(*chapter.origin, state);
    } catch (const Error& error) {
        throw Error{chapter.name + " cannot follow: " + error.what()};
    }
}

Error unreadable(const Chapter& chapter) {
    return Error{"a shared entry is renamed or deleted in every map or in none, and one cannot be "
                 "read: " +
                 chapter.error};
}

/// Empty if the file can stay as it is.
std::vector<os::FileText> rewriting_of(const Chapter& chapter, const io::RulebookLink& state) {
    const std::string path = os::to_utf8(chapter.file.path());
    const io::Map moved = chapter_followed(chapter, state);
    io::Game before;
    before.maps.push_back({chapter.name, path, *chapter.stored});
    io::Game after = before;
    after.maps.front().map = moved;
    return importers::changed_files(before, after);
}

} // namespace

bool is_same_state(const io::RulebookLink& a, const io::RulebookLink& b) {
    return a.successions == b.successions && a.book.tables == b.book.tables;
}

io::Map followed(io::Map map, const io::RulebookLink& state) {
    if (map.rulebook && !is_same_state(*map.rulebook, state)) {
        io::Rulebook book = map.rulebook->book;
        book.tables = state.book.tables;
        edits::follow_rulebook(map, book, state.successions);
    }
    return map;
}

LiveGame::LiveGame(io::RulebookLink saved, io::RulebookLink current)
    : file_{os::path_from_utf8(saved.path)}, saved_{std::move(saved)},
      current_{std::make_shared<io::RulebookLink>(std::move(current))} {
    reload(Edits::keep);
}

std::string LiveGame::title() const {
    return os::to_utf8(file_.path().filename());
}

void LiveGame::adopt(const io::RulebookLink& link) {
    if (!is_same_state(link, *current_)) {
        current_ = std::make_shared<io::RulebookLink>(link);
    }
}

bool LiveGame::reload(Edits edits) {
    std::string text;
    io::Rulebook book;
    try {
        os::finish_writing_together(file_.path());
        text = file_.read();
        book = io::read_rulebook(text, path());
    } catch (const Error& error) {
        trouble_ = error.what();
        return true;
    }
    const bool is_new = book.tables != saved_.book.tables;
    if (is_new && is_edited() && edits == Edits::keep) {
        return false;
    }
    trouble_.clear();
    file_.accept(text);
    if (book != saved_.book) {
        chapters_.reset();
    }
    saved_.book = std::move(book);
    if (is_new || edits == Edits::discard) {
        adopt(saved_);
    }
    return true;
}

Chapter LiveGame::read_chapter(const std::string& name) const {
    const std::string path = importers::path_named_in(file_.path(), name);
    Chapter chapter{name, TrackedFile{os::real_path(os::path_from_utf8(path))}};
    try {
        // Read first: a change that slips in between then counts as a new one, which is safe.
        chapter.file.accept(chapter.file.read());
    } catch (const Error& error) {
        chapter.error = error.what();
        return chapter;
    }
    io::GameMap read = importers::open_game_map(saved_, name);
    chapter.error = std::move(read.error);
    if (read.map) {
        chapter.stored = chapter.origin = std::make_shared<io::Map>(std::move(*read.map));
    }
    return chapter;
}

const std::vector<Chapter>& LiveGame::chapters() {
    if (!chapters_) {
        chapters_.emplace();
        for (const std::string& name : saved_.book.maps) {
            chapters_->push_back(read_chapter(name));
        }
    }
    return *chapters_;
}

bool LiveGame::watch_chapters() {
    bool any = false;
    for (Chapter& chapter : chapters_ ? std::span{*chapters_} : std::span<Chapter>{}) {
        if (chapter.file.poll() != DiskChange::none) {
            chapter = read_chapter(chapter.name);
            any = true;
        }
    }
    return any;
}

void LiveGame::require_all_to_follow(const io::RulebookLink& accepted,
                                     std::span<const std::filesystem::path> open) {
    const bool succeeds = accepted.successions != current_->successions &&
                          saved_.successions != current_->successions;
    for (const Chapter& chapter : chapters()) {
        if (std::ranges::count(open, chapter.file.path()) > 0) {
            continue;
        }
        if (chapter.origin) {
            chapter_followed(chapter, *current_);
        } else if (succeeds) {
            throw unreadable(chapter);
        }
    }
}

void LiveGame::add_followers(const MapToSave& request, Saved& result) {
    chapters();
    for (Chapter& chapter : *chapters_) {
        if (!chapter.stored || chapter.file.has_changed()) {
            chapter = read_chapter(chapter.name);
        }
    }
    std::vector<Chapter> followers = *chapters_;
    for (const std::filesystem::path& file : request.unlisted) {
        followers.push_back(read_chapter(importers::name_within(file_.path(), os::to_utf8(file))));
    }
    const std::filesystem::path own = os::real_path(request.file.path());
    for (const Chapter& chapter : followers) {
        if (chapter.file.path() == own) {
            continue;
        }
        if (chapter.stored) {
            for (os::FileText& file : rewriting_of(chapter, *current_)) {
                result.rewritten.emplace_back(*chapter.file.known(), std::move(file));
            }
        } else if (saved_.successions != current_->successions) {
            throw unreadable(chapter);
        }
    }
}

void LiveGame::update_chapters(const std::filesystem::path& edited, const Saved& result) {
    if (!chapters_) {
        return;
    }
    for (Chapter& chapter : *chapters_) {
        const auto is_this = [&](const auto& each) {
            return each.second.file == chapter.file.path();
        };
        if (chapter.file.path() == edited) {
            chapter = read_chapter(chapter.name);
        } else if (chapter.stored) {
            const auto rewritten = std::ranges::find_if(result.rewritten, is_this);
            if (rewritten != result.rewritten.end()) {
                chapter.file.accept(rewritten->second.text);
            }
            chapter.stored = std::make_shared<io::Map>(chapter_followed(chapter, saved_));
        }
    }
    if (chapters_->size() < saved_.book.maps.size()) {
        chapters_->push_back(read_chapter(saved_.book.maps.back()));
    }
}

LiveGame::Saved LiveGame::save(const MapToSave& request, OnConflict on_conflict) {
    std::vector<os::FileText> files{
        {request.file.path(), importers::map_file_text(request.map, request.file.path())}};
    if (request.on_conflict == OnConflict::stop && request.file.has_changed() &&
        request.file.read() != files.front().text) {
        return {{}, request.file.path()};
    }
    const bool is_stale = file_.has_changed();
    if (is_stale && on_conflict == OnConflict::stop) {
        return {{}, file_.path()};
    }
    Saved result;
    io::RulebookLink next{path(), saved_.book, {}, current_->successions};
    next.book.tables = current_->book.tables;
    const std::filesystem::path own = os::real_path(request.file.path());
    const auto is_own = [&](const Chapter& chapter) { return chapter.file.path() == own; };
    if (request.joins_list && std::ranges::none_of(chapters(), is_own)) {
        next.book.maps.push_back(importers::name_within(file_.path(), os::to_utf8(own)));
    }
    if (is_edited()) {
        add_followers(request, result);
    }
    for (const auto& [held, file] : result.rewritten) {
        files.push_back(file);
    }
    const bool writes_book = next.book != saved_.book || is_stale || !os::stamp_of(file_.path());
    if (writes_book) {
        files.push_back({file_.path(), io::write_rulebook(next.book)});
    }
    const std::vector<std::string> warnings = importers::write_game_files(file_.path(), files);

    request.file.accept(files.front().text);
    if (writes_book) {
        file_.accept(files.back().text);
    }
    trouble_.clear();
    saved_ = std::move(next);
    update_chapters(own, result);
    result.saved = true;
    result.others = files.size() - 1;
    result.warning = warnings.empty() ? "" : warnings.front();
    return result;
}

} // namespace rangelab::editor
