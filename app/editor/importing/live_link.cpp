#include "editor/importing/live_link.hpp"

#include "editor/importing/import_planner.hpp"
#include "editor/importing/shown_artwork.hpp"
#include "editor/session/icons.hpp"
#include "render/artwork/artwork.hpp"

#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::editor {
namespace {

/// The parts of a link that decide what an import gives.
using LinkKey = std::pair<std::string, io::ImportMapping>;

LinkKey key_of(const io::Map& map) {
    return {map.source->path, map.source->mapping};
}

bool any_is_newer(const FileStamps& stamps, const std::filesystem::path& file) {
    const std::optional<os::FileStamp> saved = os::stamp_of(file);
    return saved && std::ranges::any_of(stamps, [&](const auto& entry) {
               return entry.second && entry.second->modified > saved->modified;
           });
}

void warn_of_new(Editor& editor, const Tab& tab, const std::set<std::string>& warnings,
                 const std::set<std::string>& known) {
    for (const std::string& warning : warnings) {
        if (!known.contains(warning)) {
            editor.warn(source_name(*tab.authored().map().source) + ": " + warning);
        }
    }
}

} // namespace

/// Why a source is being read.
enum class LiveLink::ReadReason : std::uint8_t {
    compare, ///< Only to tell whether the map differs from it.
    opened,  ///< It may have changed while the map was closed.
    changed,
    asked,
};

/// A map beside its source.
struct LiveLink::Comparison {
    std::optional<FileStamps> stamps{}; ///< If the source was read anew.
    std::shared_ptr<const importers::Import> import{};
    std::shared_ptr<const render::Artwork> artwork{}; ///< These two come with the stamps.
    std::set<std::string> artwork_warnings{};
    io::LoadedMap merged{};
    std::string problem{};
};

struct LiveLink::Link : Tab::State {
    explicit Link(Executor& executor) : work{executor, quick::never} {}

    LinkStatus status;
    ReadReason reason = ReadReason::compare;
    bool must_read = true;
    LinkKey key;
    FileStamps stamps; ///< When the source was last read.
    FileStamps last_seen;
    std::shared_ptr<const importers::Import> import; ///< Null while the source is refused.
    std::shared_ptr<const importers::Import> known;  ///< The last that was acted on.
    std::set<std::string> artwork_warnings;          ///< That the user has had.
    Job<Revision, Comparison> work;

    void read(ReadReason why) {
        reason = std::max(reason, why);
        must_read = true;
        work.reset();
    }
};

LiveLink::LiveLink(Editor& editor) : Feature{editor} {
    const auto is_linked = [&editor] { return editor.map().source && !editor.tab().in_sandbox(); };
    add_artwork_action(editor);
    editor.actions().add(
        {.id = "source.import",
         .label = "Import again",
         .menu = "File/Source",
         .order = 341,
         .icon = icon::refresh,
         .shortcuts = {shortcut("Ctrl+Shift+R")},
         .help = "Bring in what has changed in the source, and keep the work done here.",
         .run = [this, &editor] { link_of(editor.tab()).read(ReadReason::asked); },
         .enabled = is_linked});
    editor.actions().add(
        {.id = "source.follow",
         .label = "Follow changes",
         .menu = "File/Source",
         .order = 342,
         .icon = icon::link,
         .help = "Import the source again whenever it is saved.",
         .run = [this, &editor] { link_of(editor.tab()).status.paused ^= true; },
         .enabled = is_linked,
         .checked = [this, is_linked] { return is_linked() && !status().paused; }});
    editor.actions().add(
        {.id = "source.unlink",
         .label = "Unlink",
         .menu = "File/Source",
         .order = 344,
         .icon = icon::unlink,
         .help = "Keep the map as it is, and forget its source and mapping.",
         .run = [&editor] { editor.edit("Unlink", [](io::Map& map) { map.source.reset(); }); },
         .enabled = is_linked});
}

LiveLink::Link& LiveLink::link_of(Tab& tab) const {
    return tab.state<Link>(editor().executor());
}

const LinkStatus& LiveLink::status() const {
    return link_of(editor().tab()).status;
}

void LiveLink::opened(Tab& tab) {
    link_of(tab).read(ReadReason::opened);
}

void LiveLink::update() {
    const bool looks = editor().now() >= next_look_;
    if (looks) {
        next_look_ = editor().now() + interval;
    }
    for (const std::unique_ptr<Tab>& tab : editor().tabs()) {
        if (tab->authored().map().source) {
            editor().wake_in(next_look_ - editor().now());
            if (!tab->authored().in_gesture()) {
                follow(*tab, looks);
            }
        }
    }
}

void LiveLink::follow(Tab& tab, bool looks) {
    auto& link = link_of(tab);
    if (link.work.key() != tab.authored().revision() && link.key != key_of(tab.authored().map())) {
        link.key = key_of(tab.authored().map());
        link.read(ReadReason::compare);
    }
    if (looks && !link.must_read && !link.status.paused) {
        // A file that is still being written has another stamp each time.
        const FileStamps now = restamped(link.stamps);
        if (std::exchange(link.last_seen, now) == now && now != link.stamps) {
            link.read(ReadReason::changed);
        }
    }
    if (link.work.key() != tab.authored().revision() && (link.must_read || link.import)) {
        start(tab, link.must_read);
    }
    if (std::optional<Comparison> comparison = link.work.take()) {
        adopt(tab, std::move(*comparison));
    }
}

void LiveLink::start(Tab& tab, bool reads) const {
    auto& link = link_of(tab);
    link.work.start(
        tab.authored().revision(), [map = tab.authored().map(), is_bare = is_bare_import(tab),
                                    import = reads ? nullptr : link.import](
                                       Revision /*revision*/, const base::Progress& progress) {
            Comparison comparison{.import = import};
            comparison.problem = failure_of([&] {
                if (!import) {
                    const io::ImportMapping mapping = importers::mapping_of(*map.source);
                    const SourceReading reading = read_source_file(
                        os::path_from_utf8(map.source->path), mapping.level, progress.cancel);
                    comparison.stamps = reading.stamps;
                    if (!reading.source) {
                        throw Error{reading.refusal};
                    }
                    comparison.import = std::make_shared<const importers::Import>(
                        importers::apply_mapping(*reading.source, mapping, progress.cancel));
                    comparison.artwork =
                        render::artwork_of(*reading.source, *comparison.import, progress.cancel);
                    comparison.artwork_warnings = reading.source->scenery_warnings;
                }
                comparison.merged = is_bare ? io::LoadedMap{comparison.import->map}
                                            : importers::refresh(map, comparison.import->map);
            });
            return comparison;
        });
}

void LiveLink::adopt(Tab& tab, Comparison comparison) {
    auto& link = link_of(tab);
    const ReadReason reason = std::exchange(link.reason, ReadReason::compare);
    link.must_read = false;
    link.import = comparison.import;
    if (comparison.stamps) {
        link.stamps = std::move(*comparison.stamps);
    }
    editor().request_frame();
    if (link.status.problem = comparison.problem; !comparison.problem.empty()) {
        if (reason != ReadReason::compare) {
            editor().warn("Not imported. " + comparison.problem);
        }
        return;
    }

    if (comparison.stamps) {
        tab.state<TabArtwork>().artwork = comparison.artwork;
        // The import dialog shows these for a level that has only just been opened.
        if (link.known || tab.file) {
            warn_of_new(editor(), tab, comparison.artwork_warnings, link.artwork_warnings);
        }
        link.artwork_warnings = comparison.artwork_warnings;
    }

    // An import that was undone stays undone for as long as the source gives the same map.
    const bool is_new = !link.known || link.known->map != link.import->map;
    const bool is_wanted = reason == ReadReason::asked ||
                           (reason == ReadReason::changed && is_new) ||
                           (reason == ReadReason::opened &&
                            (!tab.file || any_is_newer(link.stamps, tab.file->path())));
    // A fuller record alone is no reason to change a map that was only opened.
    io::Map merged = comparison.merged.map;
    merged.source = tab.authored().map().source;
    const bool differs = merged != tab.authored().map();
    const bool has_news =
        reason != ReadReason::opened && comparison.merged.map.source != merged.source;
    if (is_wanted && (differs || has_news)) {
        bring_in(tab, comparison);
        if (reason == ReadReason::opened && tab.file) {
            editor().notify(
                "The source is newer than the map. Undo shows the map as it was saved.");
        }
    } else if (reason == ReadReason::asked) {
        editor().notify("The map already matches " + source_name(*tab.authored().map().source));
    }
    link.status.differs = differs && !is_wanted;
    link.known = link.import;
}

void LiveLink::bring_in(Tab& tab, const Comparison& comparison) {
    auto& link = link_of(tab);
    const bool was_bare = is_bare_import(tab);
    const std::string name = source_name(*tab.authored().map().source);
    tab.authored().edit("Import " + name, [&](io::Map& map) { map = comparison.merged.map; });
    if (was_bare) {
        tab.authored().mark_saved(); // There is still nothing here that the source lacks.
    }
    link.key = key_of(tab.authored().map());
    link.work.rekey(tab.authored().revision());

    editor().notify("Imported " + name + " again");
    for (const std::string& guess : comparison.import->guesses) {
        if (link.known && std::ranges::count(link.known->guesses, guess) == 0) {
            editor().notify("Guessed that " + guess);
        }
    }
    for (const std::string& loss : comparison.import->losses) {
        if (link.known && std::ranges::count(link.known->losses, loss) == 0 &&
            !link.artwork_warnings.contains(loss)) {
            editor().warn(fmt::format("{}: {}", name, loss));
        }
    }
    for (const std::string& warning : comparison.merged.warnings) {
        editor().warn(fmt::format("{}: {}", name, warning));
    }
}

} // namespace rangelab::editor
