#pragma once

#include "render/export/export.hpp"

namespace rangelab::render {

/// A GIF of the request's sweep or, without one, of the search spreading and then the view itself.
/// If the view has no mover, the map's first unit moves.
base::Task<std::string> write_animation(const ExportRequest& request, std::stop_token cancel);

} // namespace rangelab::render
