#pragma once

#include "render/export/export.hpp"

namespace rangelab::render {

/// The most work that a page may take: the board's cells times the units and scenes on the page.
inline constexpr std::size_t page_cell_limit = 250'000;
/// The most cells that its board may have.
inline constexpr std::size_t page_board_limit = std::size_t{128} * 128;

/// One HTML file with every unit and saved scene, which opens on the request's view. If that is
/// past the limit but the view has a mover, the other units' ranges are left out. Throws `Error`,
/// with advice, if it is still too much.
base::Task<std::string> write_page(const ExportRequest& request, std::stop_token cancel);

} // namespace rangelab::render
