#include "ui/kit/input.hpp"

namespace rangelab::ui {

std::vector<InputEvent> InputQueue::take_frame() {
    std::vector<InputEvent> taken;
    bool busy = false; // With movement or text, which a click or key would overtake.
    bool struck = false;
    bool keyed = false;
    for (; !events_.empty(); events_.pop_front()) {
        const InputEvent& event = events_.front();
        const bool strikes = std::holds_alternative<ButtonChanged>(event) ||
                             std::holds_alternative<KeyChanged>(event) ||
                             std::holds_alternative<CloseRequested>(event);
        // A character belongs to the keystroke before it.
        const bool is_text = std::holds_alternative<Typed>(event);
        if (struck ? !(is_text && keyed) : strikes && busy) {
            break;
        }
        struck = struck || strikes;
        if (const auto* key = std::get_if<KeyChanged>(&event)) {
            keyed = key->down && key->key != editor::Key::enter && key->key != editor::Key::tab;
        }
        busy = busy || is_text || std::holds_alternative<PointerMoved>(event);
        taken.push_back(event);
    }
    return taken;
}

} // namespace rangelab::ui
