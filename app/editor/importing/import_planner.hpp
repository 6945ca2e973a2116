#pragma once

#include "editor/importing/import_preview.hpp"
#include "editor/importing/source_reading.hpp"
#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// What the import dialog is set to, and what it shows. The dialog edits `corrections` and
/// `selected` in place.
struct ImportDraft {
    std::filesystem::path file{};
    std::optional<TabId> tab{}; ///< Whose ground it replaces; none to open a new one.
    io::ImportMapping corrections{};
    std::set<importers::KindIndex> selected{};
    std::optional<importers::KindIndex> last_selected{};

    std::shared_ptr<const importers::SourceMap> source{}; ///< Null until one has been read.
    SourceOutline outline{};
    /// Of `source`. While `refusal` is set, or the next is on its way, the last that there was.
    std::optional<ImportPreview> preview{};
    std::string refusal{};

    /// Gives this tile a terrain, and with it all the selected ones if it is among them. None
    /// leaves it to be guessed.
    void assign(importers::KindIndex tile, const std::optional<TerrainId>& terrain);
    /// Makes the tile a terrain of its own, at this cost.
    void price(importers::KindIndex tile, Cost cost);
    /// Selects the tile alone, or adds or removes it, or adds all from the last one to it.
    void select(importers::KindIndex tile, Modifiers modifiers);
    /// Adds the topmost tile of each cell on a line across the preview, and returns the last.
    std::optional<importers::KindIndex> select_along(render::WorldPoint from,
                                                     render::WorldPoint to);
};

/// The import dialog, which opens with another tool's map and on request. The map that its mapping
/// gives is worked out in the background; that very map is what `confirm` keeps.
class ImportPlanner final : public Feature {
public:
    explicit ImportPlanner(Editor& editor);

    /// Null unless the dialog is open.
    ImportDraft* draft() { return draft_ ? &*draft_ : nullptr; }
    /// Counts the previews, for those who keep a picture of one.
    std::uint64_t preview_number() const { return previews_made_; }
    const JobControl& job() const { return work_; }

    /// Takes effect once the preview is up to date, unless that turns out to be a refusal.
    void confirm();
    void cancel();

    void update() override;
    void opened(Tab& tab) override;

private:
    struct Inputs {
        io::ImportMapping corrections;
        std::optional<Revision> revision;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };
    struct Outcome {
        std::shared_ptr<const importers::SourceMap> source{};
        SourceOutline outline{};
        io::ImportMapping corrections{};
        std::optional<ImportPreview> preview{};
        std::string refusal{};
    };

    void add_actions();
    void choose_source(std::optional<TabId> tab);
    void begin(const std::filesystem::path& file, const Tab* tab);
    void start(const Inputs& inputs, const Tab* tab);
    void adopt(Outcome outcome);
    void apply(Tab* tab);

    std::optional<ImportDraft> draft_;
    std::optional<Inputs> read_for_; ///< When the draft's source was read.
    bool confirmed_ = false;
    std::uint64_t previews_made_ = 0;
    Job<Inputs, Outcome> work_{editor().executor(), quick::for_a_dialog};
};

/// Whether the map is still just what its source gave, so that a new import can replace it whole.
bool is_bare_import(const Tab& tab);

} // namespace rangelab::editor
