#include "editor/tuning/dump_debugger.hpp"

#include <rangelab/importers/range_dump.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>

namespace rangelab::editor {
namespace {

struct LoadedDump : Tab::State {
    std::filesystem::path file;
    std::shared_ptr<const analysis::GameDump> dump;
};

void select_dump_start(Tab& tab, const analysis::GameDump& dump) {
    const Snapshot& snapshot = tab.document().snapshot();
    const Scenario& scenario = snapshot.scenario();
    const auto start =
        std::ranges::find(dump, Cost{}, [](const auto& entry) { return entry.second.cost; });
    const std::optional<Mover> mover = render::mover_of(snapshot, tab.view);
    if (start == dump.end() || !scenario.board.bounds().contains(start->first) ||
        (mover && mover->start == start->first)) {
        return;
    }
    if (const auto units = snapshot.units_at(start->first); !units.empty()) {
        tab.view.who = snapshot.unit(units.front()).id;
    } else {
        tab.view.who = render::Probe{start->first, render::profile_of(scenario, tab.view.who)};
    }
}

} // namespace

void DumpDebugger::choose_file() {
    editor().request_file({.title = "Load a range that your game dumped",
                           .extensions = {".json", ".csv", ".tsv", ".txt"},
                           .chosen = [this](const std::filesystem::path& file) { load(file); }});
}

void DumpDebugger::load(const std::filesystem::path& file) {
    auto& loaded = editor().tab().state<LoadedDump>();
    loaded.dump = std::make_shared<const analysis::GameDump>(importers::open_range_dump(file));
    loaded.file = file;
    select_dump_start(editor().tab(), *loaded.dump);
}

void DumpDebugger::reload() {
    editor().attempt([this] { load(editor().tab().state<LoadedDump>().file); });
}

void DumpDebugger::close() {
    editor().tab().state<LoadedDump>().dump.reset();
}

bool DumpDebugger::is_on() const {
    return editor().tab().state<LoadedDump>().dump != nullptr;
}

std::string DumpDebugger::file_name() const {
    return os::to_utf8(editor().tab().state<LoadedDump>().file.filename());
}

void DumpDebugger::annotate(Picture& picture) {
    shown_.reset();
    if (!is_on() || !render::mover_of(picture.snapshot, picture.view)) {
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
