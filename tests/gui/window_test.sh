#!/usr/bin/env bash
# Works the real editor in a real window: opens a map, places a unit, paints, undoes, saves, and
# checks the saved file.
# shellcheck source=tests/gui/display.sh
source "$(dirname "$0")/display.sh"

# Runs the editor where it cannot start, and expects exit status 2 and the cause.
expect_refusal() {
    local cause=$1 status=0 message
    shift
    message=$(timeout 60 env "$@" "$editor" 2>&1) || status=$?
    [[ $status == 2 && $message == *"$cause"* ]] || fail "expected \"$cause\", got $status: $message"
}
if [[ -z ${RANGELAB_EMULATOR:-} ]]; then
    expect_refusal "no display" -u DISPLAY
    expect_refusal "needs OpenGL 3.3" MESA_GL_VERSION_OVERRIDE=2.1
fi

if [[ -n ${RANGELAB_CORPUS:-} ]]; then
    map=$RANGELAB_CORPUS/movingai/dao/den312d.map
else
    echo "SKIPPED: RANGELAB_CORPUS is not set, so a shipped map stands in for den312d.map"
    map=$work/shipped.json
    cp "$maps/river-crossing.json" "$map"
fi
cli convert "$map" "$work/before.json"

start_editor "$map"

stroke() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 \
        mousemove --window "$window" "$3" "$4" mouseup 1
}
save_as() {
    # The pause lets the name field take the keyboard.
    xdotool key ctrl+shift+s sleep 2 type "$work/$1"
    xdotool key Return
    await_title "^$1 - Rangelab" >/dev/null
}

# With the side panels hidden, the map is in the middle of the window.
xdotool mousemove --window "$window" 800 480 key Tab sleep 0.5 key u click 1
await_title '\* - Rangelab' >/dev/null
xdotool key 2
stroke 700 300 900 300
save_as painted.json
stroke 700 600 900 600
xdotool key 3
stroke 700 650 900 650
await_title '\* - Rangelab' >/dev/null
xdotool key ctrl+z ctrl+z
save_as undone.json
xdotool key ctrl+z
save_as unpainted.json
quit_editor

units_in() { grep -c '"team": .*"profile"' "$work/$1" || true; }
[[ $(units_in painted.json) == $(($(units_in before.json) + 1)) ]] || fail "one unit should be new"
[[ $(diff <(rows_of before.json) <(rows_of painted.json) | grep -c '^>') == 1 ]] ||
    fail "the stroke should have changed exactly one row"
cmp "$work/painted.json" "$work/undone.json" || fail "undo did not restore the same bytes"
[[ $(rows_of unpainted.json) == "$(rows_of before.json)" ]] || fail "undo did not restore the rows"
[[ $(units_in unpainted.json) == $(units_in painted.json) ]] || fail "undo took the unit too"
cli info "$work/painted.json" >/dev/null
[[ -z $(ls -A "$work/cwd") ]] || fail "the editor left files in its working directory"
echo "1 passed, 0 failed"
