#pragma once

#include "render/export/export.hpp"

#include <optional>
#include <string>
#include <vector>

namespace rangelab::render {

/// One thing to choose on the page: a saved scene, a unit or the view that was exported.
struct PageChoice {
    std::string name;
    View view;
    std::optional<io::SavedScene> scene{};
    std::optional<CellRect> frame{};
    std::optional<io::SavedComparison> comparison{};
    bool is_exported = false; ///< It is the request's own view.
};

struct PageMenu {
    std::vector<PageChoice> choices;
    std::size_t first = 0; ///< What the page opens on.
};

/// What `write_page` puts on the page. Throws `Error`, with advice, past the page's limits.
PageMenu page_menu(const ExportRequest& request);

} // namespace rangelab::render
