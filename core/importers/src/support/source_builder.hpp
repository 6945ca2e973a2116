#pragma once

#include "support/text.hpp"

#include <rangelab/base/progress.hpp>
#include <rangelab/importers/scenery.hpp>

#include <set>

namespace rangelab::importers {

/// The map property or node metadata in which an exported file carries the rest of the map.
inline constexpr std::string_view carried_key = "rangelab";

/// A `Scenery` whose pictures are yet to be loaded.
struct SceneryDraft {
    Scenery scenery{};
    std::vector<std::optional<TileImage>> images{}; ///< By `PictureIndex`.
};

/// What every reader does to a `SourceMap`, with the limits that hold for all of them.
/// Those throw an `Error` that names the map's file.
class SourceBuilder {
public:
    SourceBuilder(const std::filesystem::path& file, const ReadOptions& options);

    SourceMap& source() { return source_; }
    std::optional<SceneryDraft>& scenery() { return scenery_; }
    const ReadOptions& options() const { return *options_; }

    /// A file that the map refers to; nothing if it is missing. As on Windows and macOS, a name
    /// may differ in letter case.
    std::optional<std::string> read(const std::filesystem::path& file);
    /// The same for an image, which counts towards no limit here.
    std::optional<std::string> read_image(std::filesystem::path file) { return find(file); }
    /// As `ReadOptions::list_folder`; each folder is listed once.
    const std::vector<std::string>& names_in(const std::filesystem::path& folder);
    void warn(std::string warning);
    /// The same, about how the level looks.
    void warn_of_scenery(std::string warning);
    [[noreturn]] void fail(std::string_view cause) const;

    /// Call before decoding that many cells, empty ones included.
    void expect_cells(std::size_t count);
    /// Call with the count of each object's corners and properties: templates and instances let a
    /// small file have a great many.
    void expect_object_parts(std::size_t count);
    /// For a reader that holds layers back: call with how many it has before it takes one more.
    void expect_layer(std::size_t held) const;
    /// Makes its key unique.
    KindIndex add_kind(TileKind kind);
    /// Makes its name unique.
    void add_layer(SourceLayer layer);
    /// Lists the levels of a file that has several, and returns the position of the chosen one.
    std::size_t choose_level(std::vector<std::string> names);
    /// Reads the value of `carried_key`.
    void carry(std::string_view map_text);

private:
    /// Corrects the letter case of `file` if that finds it.
    std::optional<std::string> find(std::filesystem::path& file);

    SourceMap source_;
    std::optional<SceneryDraft> scenery_;
    const ReadOptions* options_;
    std::size_t bytes_read_ = 0;
    std::size_t cells_expected_ = 0;
    std::size_t properties_held_ = 0;
    std::size_t object_parts_ = 0;
    std::map<std::filesystem::path, std::vector<std::string>> listings_;
    std::set<std::string> warned_;
    std::set<std::filesystem::path> files_;
    UniqueNames kind_keys_{" #"};
    UniqueNames layer_names_{" #"};
};

/// Adds a tile. Tiles placed left to right share runs.
inline void place_tile(SourceLayer& layer, Cell cell, KindIndex kind) {
    if (!layer.runs.empty()) {
        TileRun& run = layer.runs.back();
        if (run.kind == kind && cell == Cell{run.first.x + run.length, run.first.y}) {
            ++run.length;
            return;
        }
    }
    layer.runs.push_back({cell, 1, kind});
}

/// Works out the counts and bounds of a layer from its runs.
void count_tiles(SourceLayer& layer);

/// In lower case, with the dot.
std::string extension_of(const std::filesystem::path& file);

/// Where a reference written in `file` leads. Either kind of slash separates folders.
std::filesystem::path beside(const std::filesystem::path& file, std::string_view reference);

} // namespace rangelab::importers
