#!/usr/bin/env bash
# window.sh [BIN]: times the real editor and command line on the display in DISPLAY. BIN is the
# folder that holds rangelab, rangelab-cli and rangelab-bench-editor.
set -euo pipefail

bin=${1:-build/bin}
scratch=$(mktemp -d)
editor=
trap '[[ -z $editor ]] || kill "$editor"; rm -rf "$scratch"' EXIT
export RANGELAB_CONFIG_DIR=$scratch/config

milliseconds() { echo $(($(date +%s%N) / 1000000)); }
processor_ticks() { awk '{print $14 + $15}' "/proc/$editor/stat"; }

# The window takes the map's name for its title once the first frame is on the screen.
start_editor() {
    rm -f "$RANGELAB_CONFIG_DIR/tabs.json"
    local label=$1 start
    shift
    start=$(milliseconds)
    "$bin/rangelab" "$@" &
    editor=$!
    until xdotool search --all --pid "$editor" --name ' - Rangelab$' >/dev/null 2>&1; do
        kill -0 "$editor"
        sleep 0.01
    done
    echo -n "$label: first frame after $(($(milliseconds) - start)) ms"
}

stop_editor() {
    awk '/^VmHWM/ {printf ", peak %d MiB\n", $2 / 1024}' "/proc/$editor/status"
    kill "$editor"
    wait "$editor" || true
    editor=
}

"$bin/rangelab-bench-editor" --write-map "$scratch/large.json"

for _ in 1 2 3; do
    start_editor "demo map"
    stop_editor
    start_editor "4096x4096" "$scratch/large.json"
    sleep 1
    stop_editor
    command time -f "rangelab-cli range: %e s, peak %M KiB" \
        "$bin/rangelab-cli" range "$scratch/large.json" --unit u0 >/dev/null
done

start_editor "idle"
sleep 2
before=$(processor_ticks)
sleep 10
echo -n ", then $((($(processor_ticks) - before) * 1000 / $(getconf CLK_TCK))) ms of processor in 10 s"
stop_editor
