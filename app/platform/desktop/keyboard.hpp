#pragma once

#include "editor/session/shortcut.hpp"

namespace rangelab::platform {

/// From GLFW's codes. Letters and signs follow the keyboard's layout; the digit row does not.
editor::Key translate_key(int glfw_key, int scancode);
editor::Modifiers translate_modifiers(int glfw_modifiers);
/// The modifier bit that this key sets, or 0.
int modifier_of_key(int glfw_key);

} // namespace rangelab::platform
