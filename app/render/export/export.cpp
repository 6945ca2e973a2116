#include "render/export/export.hpp"

#include "render/export/animation.hpp"
#include "render/export/raster.hpp"
#include "render/export/svg.hpp"
#include "render/page/page.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::render {

ExportFormat export_format_of(const std::filesystem::path& file) {
    std::string extension;
    for (const char8_t letter : file.extension().u8string()) {
        extension += base::lower_case(static_cast<char>(letter));
    }
    constexpr auto names = names_of(std::type_identity<ExportFormat>{});
    for (std::size_t format = 0; format < names.size(); ++format) {
        if (extension == "." + std::string{names[format]}) {
            return static_cast<ExportFormat>(format);
        }
    }
    throw Error{"the name must end in .png, .svg, .gif or .html" +
                (extension.empty() ? "" : ", not " + detail::in_quotes(extension))};
}

double default_cell_size(Grid grid, CellRect cells, ExportFormat format) {
    const WorldBox extent = extent_of(grid, cells);
    const double longest_side = format == ExportFormat::gif ? 1000 : 2048;
    const double cell = longest_side / std::max(extent.width(), extent.height());
    if (cell < 1) {
        return format == ExportFormat::gif ? cell : 1;
    }
    return std::min(std::floor(cell), 48.0);
}

std::string export_file(const ExportRequest& request, ExportFormat format,
                        const base::Progress& progress) {
    if (format == ExportFormat::html) {
        return write_page(request, progress);
    }
    if (format == ExportFormat::gif) {
        return write_animation(request, progress);
    }
    const Shot shot = take_shot(request, Snapshot{shown_scenario(request)}, request.view,
                                part_of(progress, 0, 0.5));
    const Drawing picture = compose_drawing(request, shot, format);
    progress.reached(0.55);
    return format == ExportFormat::svg
               ? write_svg(picture)
               : write_png(rasterise(picture, part_of(progress, 0.55, 0.8)));
}

} // namespace rangelab::render
