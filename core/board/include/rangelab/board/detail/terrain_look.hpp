#pragma once

#include <rangelab/board/board.hpp>

#include <string_view>

/// How a terrain looks wherever it is drawn: in the editor, in pictures and in exported tiles.
namespace rangelab::detail {

/// Its own colour, or else one that suits its id and cost.
Color color_of(const Terrain& terrain);
/// The pattern that suits its id and cost, for a terrain that names none.
std::string_view usual_pattern(const Terrain& terrain);

} // namespace rangelab::detail
