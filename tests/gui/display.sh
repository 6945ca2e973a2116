# shellcheck shell=bash
# What the tests in a real window share. Each takes EDITOR CLI MAPS_FOLDER, and runs the programs
# through RANGELAB_EMULATOR if that is set.
set -euo pipefail
# shellcheck disable=SC2034
editor=$1 maps=$3 cli_program=$2
emulator=${RANGELAB_EMULATOR:-env}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# need_programs PROGRAM...
need_programs() {
    local program
    for program; do
        command -v "$program" >/dev/null && continue
        echo "SKIPPED: $(basename "$0") needs $program"
        exit 77
    done
}

if [[ -z ${RANGELAB_OWN_DISPLAY:-} ]]; then
    need_programs xvfb-run xdotool
    RANGELAB_OWN_DISPLAY=1 exec xvfb-run -a -s "-screen 0 1600x900x24 -noreset" bash "$0" "$@"
fi

work=$(mktemp -d)
trap 'kill "${pid:-}" 2>/dev/null || true; rm -rf "$work"' EXIT
export RANGELAB_CONFIG_DIR=$work/config RANGELAB_FILE_DIALOG=own
unset WAYLAND_DISPLAY
mkdir "$work/cwd"

cli() {
    "$emulator" "$cli_program" "$@"
}

# Waits until a window's title matches, and prints its id.
await_title() {
    # xdotool dies if another window closes while it searches.
    for _ in 1 2 3; do
        timeout 20 xdotool search --sync --onlyvisible --limit 1 --name "$1" && return
    done
    fail "no window is called $1"
}

# Sets $window.
start_editor() {
    rm -f "$RANGELAB_CONFIG_DIR/tabs.json"
    (cd "$work/cwd" && exec "$emulator" "$editor" "$1") &
    pid=$!
    window=$(await_title "^$(basename "$1") - Rangelab")
    xdotool windowfocus "$window"
}

quit_editor() {
    xdotool key ctrl+q
    timeout 60 tail --pid="$pid" -f /dev/null || fail "the editor did not quit"
    wait "$pid" || fail "the editor ended with status $?"
}

rows_of() {
    sed -n '/"rows"/,/^  \]/p' "$work/$1" | grep '^    "'
}
