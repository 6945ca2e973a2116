#include "editor/files/recovery_keeper.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/game/game_tabs.hpp"
#include "editor/importing/import_planner.hpp"
#include "editor/session/icons.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/format.h>

#include <ranges>

namespace rangelab::editor {
namespace {

RecoverySlot slot_of(const Tab& tab) {
    return static_cast<RecoverySlot>(tab.id());
}

std::string age_of(std::filesystem::file_time_type time) {
    const auto minutes = static_cast<std::size_t>(
        std::max<std::int64_t>(std::chrono::floor<std::chrono::minutes>(
                                   std::filesystem::file_time_type::clock::now() - time)
                                   .count(),
                               0));
    if (minutes < 120) {
        return minutes == 0 ? "a moment ago" : base::counted(minutes, "minute") + " ago";
    }
    const std::size_t hours = minutes / 60;
    return (hours < 48 ? base::counted(hours, "hour") : base::counted(hours / 24, "day")) + " ago";
}

std::string listing_of(const std::vector<AbandonedCopy>& copies) {
    constexpr std::size_t most_listed = 8;
    std::string text;
    for (const AbandonedCopy& copy :
         std::span{copies}.first(std::min(copies.size(), most_listed))) {
        text += fmt::format("\n    {}, changed {}", copy.label.title, age_of(copy.written));
    }
    return copies.size() > most_listed
               ? fmt::format("{}\n    and {} more", text, copies.size() - most_listed)
               : text;
}

/// A level that came back with the open tabs gives way to the unsaved work on it.
void close_bare_import(Editor& editor, const std::string& source_path) {
    for (const std::unique_ptr<Tab>& tab : editor.tabs()) {
        const std::optional<io::SourceLink>& source = tab->authored().map().source;
        if (is_bare_import(*tab) && source && source->path == source_path) {
            editor.remove_tab(tab->id());
            return;
        }
    }
}

} // namespace

RecoveryKeeper::RecoveryKeeper(Editor& editor)
    : Feature{editor},
      folder_{editor.host().config_folder.empty() ? "" : editor.host().config_folder / "recovery"},
      writer_{editor.executor(), folder_} {
    editor.actions().add({.id = "file.recover",
                          .label = "Recover unsaved work...",
                          .menu = "File",
                          .order = 190,
                          .icon = icon::history,
                          .help = "Look for changes that were left unsaved when an editor ended.",
                          .run = [this, &editor] {
                              if (!offer_abandoned()) {
                                  editor.notify("There is nothing to recover.");
                              }
                          }});
    if (!editor.host().resumes_unasked) {
        offer_abandoned();
    }
}

void RecoveryKeeper::resume() {
    const std::vector<AbandonedCopy> copies = find_abandoned_copies(folder_);
    for (const AbandonedCopy& copy : copies | std::views::reverse) { // The newest ends in front.
        if (editor().attempt([&] { recover(copy); })) {
            editor().notify("Restored your unsaved work on " + copy.label.title);
        }
    }
}

bool RecoveryKeeper::keep_now() {
    bool has_work = false;
    for (const std::unique_ptr<Tab>& tab : editor().tabs()) {
        tab->state<Kept>().not_before = {};
        keep_up_with(*tab);
        has_work = has_work || tab->has_unsaved_work();
    }
    writer_.flush();
    return !has_work || writer_.failure().empty();
}

void RecoveryKeeper::update() {
    if (folder_.empty()) {
        return;
    }
    for (const std::unique_ptr<Tab>& tab : editor().tabs()) {
        keep_up_with(*tab);
    }
    const std::string failure = writer_.failure();
    if (std::exchange(reported_failure_, failure).empty() && !failure.empty()) {
        editor().warn("No recovery copy is being kept, so save often. " + failure);
    }
}

void RecoveryKeeper::closing(Tab& tab) {
    tab.state<Kept>().closed = true;
    writer_.discard(slot_of(tab));
}

void RecoveryKeeper::keep_up_with(Tab& tab) {
    Kept& kept = tab.state<Kept>();
    const Document& document = tab.authored();
    if (kept.closed || !tab.has_unsaved_work()) {
        if (std::exchange(kept.revision, std::nullopt)) {
            writer_.discard(slot_of(tab));
        }
        return;
    }
    const bool is_behind = kept.revision != document.revision() || kept.typing != tab.typing;
    if (is_behind && editor().now() >= kept.not_before) {
        RecoveryLabel label{.title = tab.title(),
                            .typing = tab.typing,
                            .rulebook = rulebook_label_of(editor(), tab)};
        if (tab.file) {
            label.file = tab.file->path();
            label.based_on = tab.file->known();
        }
        writer_.keep(slot_of(tab), document.map(), std::move(label));
        kept.revision = document.revision();
        kept.typing = tab.typing;
        kept.not_before = editor().now() + interval;
    }
    // Come back for the edits made meanwhile, and to learn whether the copy was written.
    if (editor().now() < kept.not_before) {
        editor().wake_in(kept.not_before - editor().now());
    }
}

bool RecoveryKeeper::offer_abandoned() {
    const std::vector<AbandonedCopy> copies = find_abandoned_copies(folder_);
    if (copies.empty()) {
        return false;
    }
    editor().ask(
        {.title = "Recover unsaved work",
         .text = "Rangelab ended before these changes were saved:\n" + listing_of(copies) +
                 "\n\nRecovering opens them. No file changes until you save.",
         .answers = {
             {"Recover",
              [this, copies] {
                  for (const AbandonedCopy& copy : copies) {
                      editor().attempt([&] { recover(copy); });
                  }
              }},
             {"Discard", [copies] { std::ranges::for_each(copies, &AbandonedCopy::discard); }},
             {"Not now"}}});
    return true;
}

void RecoveryKeeper::hand_back(const std::string& field, const std::string& text) {
    editor().ask(
        {.title = "You were typing",
         .text = fmt::format("This was still in the field \"{}\", and is not in the map:\n\n{}",
                             field, text),
         .answers = {{"Copy it", [this, text] { editor().host().write_clipboard(text); }},
                     {"Leave it"}}});
}

void RecoveryKeeper::recover(const AbandonedCopy& copy) {
    Tab& tab = copy.label.rulebook ? add_recovered_tab(editor(), copy.load(), *copy.label.rulebook)
                                   : editor().add_tab(copy.load());
    tab.authored().mark_unsaved();
    if (const std::filesystem::path& file = copy.label.file; !file.empty()) {
        tab.opened_from = file;
        // A file has one tab: an untouched one gives way, and an edited one keeps the file.
        if (const Tab* rival = tab_saved_in(editor(), file);
            rival && !rival->authored().is_modified()) {
            editor().remove_tab(rival->id());
        }
        if (tab_saved_in(editor(), file) == nullptr) {
            tab.file.emplace(file, copy.label.based_on);
        }
    } else if (const std::optional<io::SourceLink>& source = tab.authored().map().source) {
        tab.opened_from = os::path_from_utf8(source->path);
        close_bare_import(editor(), source->path);
    }
    for (const auto& [field, text] : copy.label.typing) {
        hand_back(field, text);
    }
    // The old copy goes only once there is a new one.
    keep_up_with(tab);
    writer_.flush();
    if (writer_.failure().empty()) {
        copy.discard();
    }
}

} // namespace rangelab::editor
