#pragma once

#include "editor/importing/cost_sender.hpp"

namespace rangelab::ui {

void draw_send_dialog(editor::CostSender& sender);

} // namespace rangelab::ui
