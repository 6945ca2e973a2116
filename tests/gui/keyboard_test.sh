#!/usr/bin/env bash
# The same shortcuts, struck as on American, German and French keyboards, paint the same map.
# shellcheck source=tests/gui/display.sh
source "$(dirname "$0")/display.sh"
need_programs setxkbmap

# strike KEYS...: Wine reads AltGr late, so it stays down for a moment, and no plain key may come
# just before it.
strike() {
    local keys
    for keys; do
        case $keys in
        108+*) xdotool keydown 108 key "${keys#108+}" sleep 1 keyup 108 ;;
        *) xdotool key "$keys" ;;
        esac
    done
}

# paint LAYOUT LARGER SMALLER ZOOM_OUT FIT. Keys are X11's numbers: 108 is AltGr, 37 Ctrl, 50 Shift.
# 17 picks the village, which is rare enough to show wherever the window's size puts the clicks.
paint() {
    setxkbmap "$1"
    cp "$maps/river-crossing.json" "$work/$1.json"
    start_editor "$work/$1.json"
    xdotool mousemove --window "$window" 600 300 key Tab sleep 1 key "$5" b 17 sleep 1
    strike "$2" "$2" "$3" "$4"
    xdotool sleep 1 click 1
    await_title '\* - Rangelab' >/dev/null
    xdotool key "$5" sleep 1 mousemove --window "$window" 1100 700 click 1 key Tab ctrl+s
    await_title "^$1.json - Rangelab" >/dev/null
    quit_editor
}

paint us 35 34 37+20 37+61
paint de 108+18 108+17 37+61 37+50+16
paint fr 108+20 108+14 37+15 37+50+60

cp "$maps/river-crossing.json" "$work/before.json"
painted=$(cmp -l <(rows_of before.json) <(rows_of us.json) | wc -l || true)
((painted > 2)) || fail "two clicks painted $painted cells, so the brush did not grow"
diff <(rows_of us.json) <(rows_of de.json) || fail "a German keyboard painted other cells"
diff <(rows_of us.json) <(rows_of fr.json) || fail "a French keyboard painted other cells"
echo "1 passed, 0 failed"
