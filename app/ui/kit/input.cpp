#include "ui/kit/input.hpp"

namespace rangelab::ui {

std::vector<InputEvent> InputQueue::take_frame() {
    std::vector<InputEvent> taken;
    bool moved = false;
    bool struck = false;
    for (; !events_.empty(); events_.pop_front()) {
        const InputEvent& event = events_.front();
        const bool strikes = std::holds_alternative<ButtonChanged>(event) ||
                             std::holds_alternative<KeyChanged>(event);
        // A character belongs to the keystroke before it.
        const bool may_follow_stroke = std::holds_alternative<Typed>(event);
        if (struck ? !may_follow_stroke : strikes && moved) {
            break;
        }
        struck = struck || strikes;
        moved = moved || std::holds_alternative<PointerMoved>(event);
        taken.push_back(event);
    }
    return taken;
}

} // namespace rangelab::ui
