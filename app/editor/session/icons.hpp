#pragma once

#include <string_view>

/// Fork Awesome's icons, as UTF-8. The interface font holds them all, so any other code point of
/// that font works as well.
namespace rangelab::editor::icon {

inline constexpr std::string_view add_unit = "\uf234";
inline constexpr std::string_view arrows_h = "\uf07e";
inline constexpr std::string_view arrows_v = "\uf07d";
inline constexpr std::string_view ban = "\uf05e";
inline constexpr std::string_view brush = "\uf1fc";
inline constexpr std::string_view camera = "\uf030";
inline constexpr std::string_view caret_down = "\uf0d7";
inline constexpr std::string_view chart = "\uf201";
inline constexpr std::string_view check = "\uf00c";
inline constexpr std::string_view chevron_down = "\uf078";
inline constexpr std::string_view chevron_left = "\uf053";
inline constexpr std::string_view chevron_right = "\uf054";
inline constexpr std::string_view clipboard = "\uf0ea";
inline constexpr std::string_view clone = "\uf24d";
inline constexpr std::string_view close = "\uf00d";
inline constexpr std::string_view crop = "\uf125";
inline constexpr std::string_view down = "\uf063";
inline constexpr std::string_view download = "\uf019";
inline constexpr std::string_view edge = "\uf0db";
inline constexpr std::string_view ellipse = "\uf10c";
inline constexpr std::string_view eraser = "\uf12d";
inline constexpr std::string_view expand = "\uf065";
inline constexpr std::string_view file = "\uf016";
inline constexpr std::string_view fill = "\uf043";
inline constexpr std::string_view film = "\uf008";
inline constexpr std::string_view fit = "\uf0b2";
inline constexpr std::string_view folder = "\uf07b";
inline constexpr std::string_view gamepad = "\uf11b";
inline constexpr std::string_view grid = "\uf00a";
inline constexpr std::string_view heights = "\uf012";
inline constexpr std::string_view help = "\uf059";
inline constexpr std::string_view history = "\uf1da";
inline constexpr std::string_view home = "\uf015";
inline constexpr std::string_view info = "\uf05a";
inline constexpr std::string_view keyboard = "\uf11c";
inline constexpr std::string_view link = "\uf0c1";
inline constexpr std::string_view list = "\uf03a";
inline constexpr std::string_view map = "\uf278";
inline constexpr std::string_view minus = "\uf068";
inline constexpr std::string_view object = "\uf1b2";
inline constexpr std::string_view open = "\uf07c";
inline constexpr std::string_view pause = "\uf04c";
inline constexpr std::string_view pencil = "\uf040";
inline constexpr std::string_view pick = "\uf1fb";
inline constexpr std::string_view pin = "\uf08d";
inline constexpr std::string_view play = "\uf04b";
inline constexpr std::string_view plus = "\uf067";
inline constexpr std::string_view pointer = "\uf245";
inline constexpr std::string_view present = "\uf26c";
inline constexpr std::string_view probe = "\uf05b";
inline constexpr std::string_view rectangle = "\uf096";
inline constexpr std::string_view redo = "\uf01e";
inline constexpr std::string_view refresh = "\uf021";
inline constexpr std::string_view rules = "\uf24e";
inline constexpr std::string_view same_terrain = "\uf009";
inline constexpr std::string_view save = "\uf0c7";
inline constexpr std::string_view scatter = "\uf074";
inline constexpr std::string_view scissors = "\uf0c4";
inline constexpr std::string_view search = "\uf002";
inline constexpr std::string_view select = "\uf247";
inline constexpr std::string_view settings = "\uf013";
inline constexpr std::string_view spinner = "\uf110";
inline constexpr std::string_view step_backward = "\uf048";
inline constexpr std::string_view step_forward = "\uf051";
inline constexpr std::string_view trash = "\uf1f8";
inline constexpr std::string_view tree = "\uf1bb";
inline constexpr std::string_view undo = "\uf0e2";
inline constexpr std::string_view unlink = "\uf127";
inline constexpr std::string_view up = "\uf062";
inline constexpr std::string_view upload = "\uf093";
inline constexpr std::string_view wand = "\uf0d0";
inline constexpr std::string_view warning = "\uf071";
inline constexpr std::string_view zoom_in = "\uf00e";
inline constexpr std::string_view zoom_out = "\uf010";

} // namespace rangelab::editor::icon
