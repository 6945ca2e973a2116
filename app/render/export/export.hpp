#pragma once

#include "render/palette.hpp"
#include "render/readings.hpp"

#include <rangelab/analysis/sweep.hpp>
#include <rangelab/io/map.hpp>

#include <filesystem>
#include <memory>

namespace rangelab::render {

class Artwork;

enum class ExportFormat : std::uint8_t {
    png,
    svg,
    gif,  ///< The search spreading, or a sweep.
    html, ///< One interactive page with every unit and scene.
};

/// The file extensions, without the dot.
constexpr auto names_of(std::type_identity<ExportFormat> /*type*/) {
    return std::to_array<std::string_view>({"png", "svg", "gif", "html"});
}

/// By the extension, in any letter case. Throws an `Error` that lists the known ones.
ExportFormat export_format_of(const std::filesystem::path& file);

/// Everything that an export is made from. A value, so the work can run on another thread.
struct ExportRequest {
    static constexpr std::int32_t largest_cell = 256;

    io::Map map{};
    /// Gives the title, caption, notes, overrides and positions; without it, the map's name and
    /// caption show. Its own view, frame and comparison are not read.
    std::optional<io::SavedScene> scene{};
    View view{};                        ///< Without `legend`, a picture has no footer at all.
    std::optional<CellRect> frame{};    ///< None for the whole map.
    std::optional<std::int32_t> cell{}; ///< Pixels across a cell; none to suit the frame.
    /// If a variant is laid over the map's scenario: what it was, for checks that name their own.
    std::optional<Scenario> without_variant{};
    Theme theme = Theme::light;
    std::optional<Scenario> baseline{};       ///< The "before" of a comparison.
    std::optional<analysis::Sweep> sweep{};   ///< What a GIF shows, in place of the search.
    std::shared_ptr<const Artwork> artwork{}; ///< Null for the plain view.
    /// What the range is held against. `baseline`, if there is one, takes the place of its rival.
    std::optional<io::SavedComparison> comparison{};
};

struct PixelSize {
    std::int32_t width = 0;
    std::int32_t height = 0;

    friend constexpr bool operator==(PixelSize, PixelSize) = default;
};

/// The cell size that an export of these cells has unless one is chosen.
double default_cell_size(Grid grid, CellRect cells, ExportFormat format,
                         const Artwork* artwork = nullptr);

/// The bytes of the file. Throws `Error`, with advice, if it would be too large or has nothing to
/// show, and `Cancelled` when asked to.
base::Task<std::string> export_file(ExportRequest request, ExportFormat format,
                                    std::stop_token cancel = {});

} // namespace rangelab::render
