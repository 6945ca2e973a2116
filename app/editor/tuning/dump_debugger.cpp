#include "editor/tuning/dump_debugger.hpp"

#include "editor/files/disk_watch.hpp"

#include <rangelab/importers/range_dump.hpp>
#include <rangelab/os/paths.hpp>

#include <utility>

namespace rangelab::editor {
namespace {

/// A game writes its map and its dump together, but the editor may see the dump first.
constexpr Seconds wait_for_dumped_map = 4 * DiskWatch::interval;

struct LoadedDump : Tab::State {
    std::optional<TrackedFile> file; ///< It may be yet to come.
    std::shared_ptr<const analysis::GameDump> dump;
    std::optional<analysis::DumpKind> chosen_kind;
    Seconds selects_until{}; ///< Till then, a change of the map selects the dump's unit again.
    std::optional<Revision> seen;
};

/// The one cell of the first turn whose figure is the lowest or the highest, if there is just one.
std::optional<Cell> lone_extreme(const analysis::GameDump& dump, bool highest) {
    std::optional<Cost> extreme;
    std::optional<Cell> lone;
    for (const auto& [cell, dumped] : dump.cells) {
        const std::optional<Cost> figure = dumped.turn == Turn{} ? figure_of(dumped) : std::nullopt;
        if (figure && (!extreme || (highest ? figure >= extreme : figure <= extreme))) {
            lone = figure == extreme ? std::nullopt : std::optional{cell};
            extreme = figure;
        }
    }
    return lone;
}

/// A range starts where the cost is 0. Points left, under whatever name, are highest there.
void select_dump_start(Tab& tab, const analysis::GameDump& dump) {
    const Snapshot& snapshot = tab.document().snapshot();
    const std::optional<Mover> mover = render::mover_of(snapshot, tab.view);
    std::optional<Cell> free = lone_extreme(dump, false);
    if (free && dump.cells.find(*free)->cost != Cost{}) {
        free.reset();
    }
    const std::optional<Cell> fullest = lone_extreme(dump, true);
    for (const std::optional<Cell> start : {free, fullest}) {
        if (start && mover && mover->start == start) {
            return;
        }
        if (const auto units = start ? snapshot.units_at(*start) : std::vector<UnitIndex>{};
            !units.empty() && (start == free || dump.measure() == analysis::DumpMeasure::left)) {
            tab.view.who = snapshot.unit(units.front()).id;
            return;
        }
    }
    if (free && snapshot.tiles().bounds().contains(*free)) {
        tab.view.who = render::Probe{*free, render::profile_of(snapshot.scenario(), tab.view.who)};
    }
}

void select_dump_owner(Tab& tab, const analysis::GameDump& dump) {
    const Unit* selected = tab.selected_unit();
    if (dump.kind == analysis::DumpKind::team_threat && selected != nullptr &&
        selected->team == dump.team) {
        return;
    }
    if (const Unit* owner = dump.owner_in(tab.document().scenario().occupancy)) {
        tab.view.who = owner->id;
    } else if (dump.kind == analysis::DumpKind::range) {
        select_dump_start(tab, dump);
    }
}

} // namespace

void DumpDebugger::choose_file() {
    editor().request_file({.title = "Load a range that your game dumped",
                           .extensions = {".json", ".csv", ".tsv", ".txt"},
                           .chosen = [this](const std::filesystem::path& file) { load(file); }});
}

void DumpDebugger::take_up(TrackedFile file) {
    const std::string bytes = os::read_file(file.path(), importers::largest_range_dump);
    analysis::GameDump dump = importers::read_range_dump(bytes, os::to_utf8(file.path()));
    auto& loaded = editor().tab().state<LoadedDump>();
    if (!loaded.file || loaded.file->path() != file.path()) {
        loaded.chosen_kind.reset();
    }
    if (loaded.chosen_kind && dump.may_be(*loaded.chosen_kind)) {
        dump.kind = *loaded.chosen_kind;
    }
    file.accept(bytes);
    loaded.file = std::move(file);
    loaded.dump = std::make_shared<const analysis::GameDump>(std::move(dump));
    select_dump_owner(editor().tab(), *loaded.dump);
    editor().request_frame();
}

void DumpDebugger::load(const std::filesystem::path& file) {
    take_up(TrackedFile{file});
}

void DumpDebugger::reload() {
    editor().attempt([this] { take_up(*editor().tab().state<LoadedDump>().file); });
}

void DumpDebugger::close() {
    auto& loaded = editor().tab().state<LoadedDump>();
    loaded.file.reset();
    loaded.dump.reset();
}

void DumpDebugger::read_as(analysis::DumpKind kind) {
    auto& loaded = editor().tab().state<LoadedDump>();
    analysis::GameDump dump = *loaded.dump;
    loaded.chosen_kind = dump.kind = kind;
    loaded.dump = std::make_shared<const analysis::GameDump>(std::move(dump));
}

const analysis::GameDump* DumpDebugger::dump() const {
    return editor().tab().state<LoadedDump>().dump.get();
}

std::string DumpDebugger::file_name() const {
    const std::optional<TrackedFile>& file = editor().tab().state<LoadedDump>().file;
    return file ? os::to_utf8(file->path().filename()) : "";
}

void DumpDebugger::opened(Tab& tab) {
    std::filesystem::path beside = tab.opened_from;
    const TrackedFile& file =
        tab.state<LoadedDump>().file.emplace(beside.replace_extension(".dump.json"));
    if (os::stamp_of(file.path())) {
        take_up(file);
    }
}

void DumpDebugger::follow_file() {
    auto& loaded = editor().tab().state<LoadedDump>();
    const DiskChange change = loaded.file->poll();
    if (change == DiskChange::removed) {
        editor().notify(file_name() + " is gone. It is read again when it comes back.");
        loaded.file = TrackedFile{loaded.file->path()};
        loaded.dump.reset();
    } else if (change == DiskChange::modified) {
        take_up(*loaded.file); // If it is bad, the user is told and the last good one stays.
        loaded.selects_until = editor().now() + wait_for_dumped_map;
    }
}

void DumpDebugger::update() {
    Tab& tab = editor().tab();
    auto& loaded = tab.state<LoadedDump>();
    if (!loaded.file) {
        return;
    }
    const bool due = editor().now() >= next_look_;
    if (due) {
        next_look_ = editor().now() + DiskWatch::interval;
    }
    editor().wake_in(next_look_ - editor().now());
    if (tab.document().in_gesture()) {
        return;
    }
    if (std::exchange(loaded.seen, tab.document().revision()) != tab.document().revision() &&
        loaded.dump && editor().now() < loaded.selects_until) {
        select_dump_owner(tab, *loaded.dump);
        editor().request_frame();
    }
    if (due) {
        follow_file();
    }
}

void DumpDebugger::annotate(Picture& picture) {
    shown_.reset();
    if (dump() == nullptr || !render::mover_of(picture.snapshot, picture.view)) {
        diagnosis_.reset();
        return;
    }
    shown_ = diagnosis_.of(
        {{picture.snapshot, picture.view}, editor().tab().state<LoadedDump>().dump},
        [](const Inputs& inputs, const base::Progress& progress) {
            return analysis::diagnose_dump(*inputs.first.mover(), *inputs.second, progress.cancel);
        });
    if (shown_) {
        picture.readings.mismatches = {shown_, &shown_->mismatches};
    }
}

} // namespace rangelab::editor
