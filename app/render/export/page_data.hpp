#pragma once

#include "render/export/page_menu.hpp"

#include <rangelab/io/json_writer.hpp>

namespace rangelab::render {

/// All that page.js shows for the menu's choices. The request must outlive the task.
base::Task<io::Json> page_data(const ExportRequest& request, PageMenu menu, std::stop_token cancel);

} // namespace rangelab::render
