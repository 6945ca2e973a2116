#include "editor/importing/import_planner.hpp"

#include "editor/session/icons.hpp"

#include <rangelab/importers/open_map.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>
#include <cmath>

namespace rangelab::editor {
namespace {

/// Most games keep their units elsewhere, and a map with no range on it says little.
void show_some_range(render::Who& who, const ImportPreview& preview) {
    const Scenario& scenario = preview.map.scenario;
    const auto* unit = std::get_if<UnitId>(&who);
    const auto* probe = std::get_if<render::Probe>(&who);
    if ((unit != nullptr && find_by_id(scenario.occupancy.units, *unit) != nullptr) ||
        (probe != nullptr && is_open_ground(scenario.board, probe->at))) {
        return;
    }
    if (!scenario.occupancy.units.empty()) {
        who = scenario.occupancy.units.front().id;
    } else if (preview.middle) {
        who = render::Probe{*preview.middle, scenario.profiles.front().id};
    }
}

} // namespace

void ImportDraft::assign(importers::KindIndex tile, const std::optional<TerrainId>& terrain) {
    for (const importers::KindIndex each : selected.contains(tile) ? selected : std::set{tile}) {
        const std::string& key = source->kind(each).key;
        if (terrain) {
            corrections.tiles[key] = *terrain;
        } else {
            corrections.tiles.erase(key);
        }
    }
}

void ImportDraft::price(importers::KindIndex tile, Cost cost) {
    const std::string& key = source->kind(tile).key;
    corrections.tiles[key] = TerrainId{key};
    corrections.costs[TerrainId{key}] = cost;
}

void ImportDraft::select(importers::KindIndex tile, Modifiers modifiers) {
    const std::vector<importers::KindIndex>& tiles = preview->tiles;
    const auto here = std::ranges::find(tiles, tile);
    const auto last = std::ranges::find(tiles, last_selected.value_or(tile));
    if (modifiers.shift && here != tiles.end() && last != tiles.end()) {
        selected.insert(std::min(here, last), std::max(here, last) + 1);
    } else if (!modifiers.ctrl) {
        selected = selected == std::set{tile} ? std::set<importers::KindIndex>{} : std::set{tile};
    } else if (selected.erase(tile) == 0) {
        selected.insert(tile);
    }
    last_selected = tile;
}

std::optional<importers::KindIndex> ImportDraft::select_along(render::WorldPoint from,
                                                              render::WorldPoint to) {
    constexpr double most_steps = 32; // Each is a search through the source's tiles.
    const auto steps = static_cast<std::int32_t>(
        std::clamp(2 * std::hypot(to.x - from.x, to.y - from.y), 1.0, most_steps));
    std::optional<importers::KindIndex> last;
    for (std::int32_t step = 1; step <= steps; ++step) {
        const Cell cell = render::cell_at(preview->map.scenario.board.grid,
                                          between(from, to, static_cast<double>(step) / steps));
        if (const auto tile = tile_on(*source, preview->mapping(), cell);
            tile && preview->import.tiles.contains(*tile)) {
            selected.insert(*tile);
            last_selected = last = tile;
        }
    }
    return last;
}

bool is_bare_import(const Tab& tab) {
    return !tab.file && !tab.opened_from.empty() && !tab.authored().is_modified();
}

ImportPlanner::ImportPlanner(Editor& editor) : Feature{editor} {
    add_actions();
}

void ImportPlanner::add_actions() {
    const auto is_linked = [this] { return editor().map().source && !editor().tab().in_sandbox(); };
    editor().actions().add({.id = "import.open",
                            .label = "Godot, Tiled, LDtk or CSV map...",
                            .menu = "File/Import",
                            .order = 300,
                            .icon = icon::map,
                            .help = "Say how another tool's map is to be read, and then open it.",
                            .run = [this] { choose_source(std::nullopt); }});
    editor().actions().add(
        {.id = "source.mapping",
         .label = "Mapping...",
         .menu = "File/Source",
         .order = 340,
         .icon = icon::settings,
         .help = "Correct how the source's layers, properties and tiles are read.",
         .run = [this] { begin(os::path_from_utf8(editor().map().source->path), &editor().tab()); },
         .enabled = is_linked});
    editor().actions().add(
        {.id = "source.choose",
         .label = "Choose another source...",
         .menu = "File/Source",
         .order = 343,
         .icon = icon::open,
         .help = "Take the ground from another file, or from one that has moved.",
         .run = [this] { choose_source(editor().tab().id()); },
         .enabled = is_linked});
}

void ImportPlanner::choose_source(std::optional<TabId> tab) {
    FileRequest request{.title = "Import a map",
                        .chosen = [this, tab](const std::filesystem::path& file) {
                            begin(file, tab ? editor().find_tab(*tab) : nullptr);
                        }};
    for (const importers::FileFormat& format : importers::file_formats()) {
        request.extensions.insert(request.extensions.end(), format.extensions.begin(),
                                  format.extensions.end());
    }
    std::erase(request.extensions, ".map"); // It has no mapping.
    editor().request_file(std::move(request));
}

void ImportPlanner::opened(Tab& tab) {
    if (const auto& link = tab.authored().map().source; link && !tab.file) {
        begin(os::path_from_utf8(link->path), &tab);
    }
}

void ImportPlanner::begin(const std::filesystem::path& file, const Tab* tab) {
    cancel();
    draft_ = ImportDraft{.file = file};
    if (tab != nullptr) {
        draft_->tab = tab->id();
        draft_->corrections =
            importers::mapping_of(tab->authored().map().source.value_or(io::SourceLink{}));
    }
    editor().request_frame();
}

void ImportPlanner::confirm() {
    confirmed_ = true;
    editor().request_frame();
}

void ImportPlanner::cancel() {
    draft_.reset();
    read_for_.reset();
    confirmed_ = false;
    work_.reset();
}

void ImportPlanner::update() {
    if (!draft_) {
        return;
    }
    Tab* const tab = draft_->tab ? editor().find_tab(*draft_->tab) : nullptr;
    if (draft_->tab && tab == nullptr) {
        cancel();
        return;
    }
    const Inputs inputs{draft_->corrections,
                        tab == nullptr ? std::nullopt : std::optional{tab->authored().revision()}};
    if (work_.key() != inputs) {
        start(inputs, tab);
    }
    if (std::optional<Outcome> outcome = work_.take()) {
        adopt(std::move(*outcome));
    }
    if (!work_.pending() && std::exchange(confirmed_, false) && draft_->refusal.empty()) {
        apply(tab);
    }
}

void ImportPlanner::start(const Inputs& inputs, const Tab* tab) {
    // The map changes under the dialog only when its source does.
    const bool is_read = read_for_ && read_for_->revision == inputs.revision &&
                         read_for_->corrections.level == inputs.corrections.level;
    std::optional<io::Map> current;
    if (tab != nullptr && !is_bare_import(*tab)) {
        current = tab->authored().map();
    }
    work_.start(
        inputs,
        [file = draft_->file, known = is_read ? draft_->source : nullptr,
         is_first = !draft_->source,
         current](const Inputs& asked, const base::Progress& progress) -> base::Task<Outcome> {
            const io::ImportMapping& corrections = asked.corrections;
            SourceReading reading{known};
            if (!known) {
                reading = read_source_file(file, corrections.level, progress.cancel);
            }
            Outcome outcome{
                .source = reading.source, .corrections = corrections, .refusal = reading.refusal};
            if (!reading.source) {
                co_return outcome;
            }
            co_yield 0.3;
            outcome.outline = outline_of(*reading.source);
            co_yield 0.4;
            if (is_first) { // A saved mapping has its guesses filled in.
                outcome.corrections = importers::corrections_in(*reading.source, corrections);
            }
            auto previewing =
                preview_import(*reading.source, outcome.corrections, current, progress.cancel);
            do {
                co_yield (1 + previewing.progress()) / 2;
            } while (!previewing.step());
            outcome.refusal = failure_of([&] { outcome.preview = previewing.take(); });
            co_return outcome;
        });
}

void ImportPlanner::adopt(Outcome outcome) {
    ImportDraft& draft = *draft_;
    draft.corrections = std::move(outcome.corrections);
    work_.rekey({draft.corrections, work_.key()->revision});
    draft.refusal = std::move(outcome.refusal);
    if (outcome.source) {
        if (outcome.source != draft.source) {
            draft.preview.reset();
            draft.selected.clear();
        }
        draft.source = std::move(outcome.source);
        draft.outline = std::move(outcome.outline);
        read_for_ = work_.key();
    }
    if (outcome.preview) {
        draft.preview = std::move(outcome.preview);
        std::erase_if(draft.selected, [&](importers::KindIndex tile) {
            return !draft.preview->import.tiles.contains(tile);
        });
    }
    ++previews_made_;
    editor().request_frame();
}

void ImportPlanner::apply(Tab* tab) {
    const ImportPreview preview = std::move(*draft_->preview);
    const bool is_corrected = draft_->corrections != io::ImportMapping{};
    cancel();
    const Scenario& scenario = preview.map.scenario;
    if (tab == nullptr) {
        tab = &editor().add_tab(preview.map);
        tab->opened_from = os::path_from_utf8(preview.map.source->path);
        editor().settings().note_recent(tab->opened_from);
        if (is_corrected) {
            tab->authored().mark_unsaved();
        }
    } else {
        tab->fitted |= scenario.board.bounds() != tab->authored().scenario().board.bounds();
        tab->authored().edit("Change the mapping", [&](io::Map& map) { map = preview.map; });
    }
    show_some_range(tab->view.who, preview);
    editor().request_frame();
}

} // namespace rangelab::editor
