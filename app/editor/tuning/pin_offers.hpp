#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// An expectation that the user may want to pin.
struct PinOffer {
    io::Expectation expectation;
    CellSet new_region{}; ///< Unless empty, the cells of a region that is made along with it.
};

/// For the selected unit and its like, and for the teams that threaten. The place is the selection
/// if that holds the cell, else a region that does, else the cell. Those already pinned are left
/// out.
std::vector<PinOffer> pin_offers(const Editor& editor, Cell cell, const io::VariantId& variant);

} // namespace rangelab::editor
