#!/usr/bin/env bash
# Saves and opens through the system's file dialog: zenity's, or under an emulator that of Windows.
# shellcheck source=tests/gui/display.sh
source "$(dirname "$0")/display.sh"
[[ -n ${RANGELAB_EMULATOR:-} ]] || need_programs zenity
unset RANGELAB_FILE_DIALOG
export XDG_CURRENT_DESKTOP=GNOME GTK_USE_PORTAL=0 GSETTINGS_BACKEND=memory NO_AT_BRIDGE=1
export XDG_DATA_HOME=$work/data

# answer TITLE NAME. There is no window manager to pass the keyboard back and forth.
answer() {
    local dialog
    dialog=$(await_title "^$1\$")
    xdotool sleep 2 windowfocus "$dialog" sleep 1 key ctrl+a type --delay 60 "$2"
    xdotool sleep 1 key Return sleep 1 windowfocus "$window"
}

cp "$maps/river-crossing.json" "$work/first.json"
cp "$maps/river-crossing.json" "$work/other.json"
start_editor "$work/first.json"
xdotool key ctrl+shift+s
answer "Save the map as" copy
await_title '^copy.json - Rangelab' >/dev/null
cmp "$work/first.json" "$work/copy.json" || fail "the copy is not beside the map, with its extension"

xdotool key ctrl+o
answer "Open a map" "$([[ -n ${RANGELAB_EMULATOR:-} ]] || echo "$work/")other.json"
await_title '^other.json - Rangelab' >/dev/null
quit_editor
echo "1 passed, 0 failed"
