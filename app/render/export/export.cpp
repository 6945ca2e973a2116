#include "render/export/export.hpp"

#include "render/artwork/artwork.hpp"
#include "render/export/animation.hpp"
#include "render/export/page.hpp"
#include "render/export/raster.hpp"
#include "render/export/svg.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/codec/png.hpp>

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

double default_cell_size(Grid grid, CellRect cells, ExportFormat format, const Artwork* artwork) {
    constexpr double usual = 48;
    const WorldBox extent = projection_of(artwork).extent_of(grid, cells);
    const double longest_side = format == ExportFormat::gif ? 1000 : 2048;
    const double cell = longest_side / std::max(extent.width(), extent.height());
    if (cell < 1) {
        return format == ExportFormat::gif ? cell : 1;
    }
    if (const double own = artwork ? artwork->backdrop().own_zoom() : 0;
        own > 0 && own <= std::min<double>(cell, ExportRequest::largest_cell)) {
        return own * std::max(1.0, std::floor(std::min(cell, usual) / own));
    }
    return std::min(std::floor(cell), usual);
}

base::Task<std::string> export_file(ExportRequest request, ExportFormat format,
                                    std::stop_token cancel) {
    if (format == ExportFormat::html || format == ExportFormat::gif) {
        auto writing =
            (format == ExportFormat::html ? write_page : write_animation)(request, cancel);
        co_return co_await writing.as_share(0, 1);
    }
    auto shooting = take_shot(request, Snapshot{shown_scenario(request)}, request.view, cancel);
    const Shot shot = co_await shooting.as_share(0, 0.5);
    Drawing drawing = compose_drawing(request, shot, format);
    co_yield 0.55;
    if (format == ExportFormat::svg) {
        co_return write_svg(drawing);
    }
    auto rasterising = rasterise(std::move(drawing));
    const Bitmap bitmap = co_await rasterising.as_share(0.55, 0.8);
    const std::span<const std::byte> pixels = std::as_bytes(std::span{bitmap.pixels});
    auto encoding = codec::writing_png(pixels, bitmap.size.width, bitmap.size.height);
    co_return co_await encoding.as_share(0.8, 1);
}

} // namespace rangelab::render
