"""Measures rangelab.html in Chromium: the first frame, a frame of painting, and the longest freezes.

Usage: measure.py PAGE. Frames and freezes are the processor time of the page's thread, from
Chromium's trace, so they leave out the graphics driver and depend little on what else is running.
"""

import json
import pathlib
import random
import statistics
import sys
import tempfile
import time

from browsers import Editor

PAGE = pathlib.Path(sys.argv[1]).resolve()


def battlefield(side, units):
    dice = random.Random(1)
    rows = ["".join(dice.choices(".fm#", [70, 15, 8, 7], k=side)) for _ in range(side)]
    free = [(x, y) for y in range(side) for x in range(side) if rows[y][x] == "."]
    return {"format": "rangelab", "version": 1, "rows": rows,
            "terrains": [{"id": "grass", "symbol": "."}, {"id": "forest", "symbol": "f", "cost": 2},
                         {"id": "mud", "symbol": "m", "cost": 3}, {"id": "wall", "symbol": "#", "cost": "blocked"}],
            "profiles": [{"id": "foot", "move": 8}],
            "units": [{"id": f"u{i}", "at": at, "team": ["blue", "red"][i % 2], "profile": "foot"}
                      for i, at in enumerate(dice.sample(free, units))]}


def milliseconds(editor, name):
    """Of each trace event with this name since the last call."""
    # ChromeDriver hands a trace over one call late.
    lines = [line for _ in range(2) for line in editor.browser.get_log("performance")]
    events = [json.loads(line["message"])["message"]["params"] for line in lines]
    threads = {(event["pid"], event["tid"]) for event in events if event.get("name") == "FireAnimationFrame"}
    return [event.get("tdur", 0) / 1000 for event in events
            if event.get("name") == name and (event["pid"], event["tid"]) in threads]


def load(editor, file, content):
    file.write_text(json.dumps(content))
    editor.press("Ctrl+o")
    editor.pick(file)
    editor.await_title(file.name)


def stroke(editor, side):
    editor.press("b", "3")
    editor.drag(*((side // 8 + step * side // 160, side // 2 + step % 5) for step in range(120)))


def command(editor, words):
    editor.press("Ctrl+k")
    editor.type(words)
    editor.press("Enter")


def first_frames():
    for _ in range(5):
        editor = Editor("chromium")
        editor.visit(PAGE.as_uri())
        yield editor.js("return performance.getEntriesByName('first frame')[0].startTime")
        editor.close()


def painting(editor, folder):
    load(editor, folder / "battle.json", battlefield(256, 200))
    editor.click("overlay.danger")
    milliseconds(editor, "")
    stroke(editor, 256)
    frames = sorted(milliseconds(editor, "FireAnimationFrame"))
    print(f"painting 256 x 256, 200 units, danger: median {statistics.median(frames):.1f} ms, "
          f"95th centile {frames[len(frames) * 95 // 100]:.1f}, worst {frames[-1]:.1f} ({len(frames)} frames)")


def freezes(editor, folder, side):
    def export(label):
        editor.click("File", "Export", label)
        if "..." in label and editor.shows("Cancel"):
            editor.press("Enter")

    def mobility():
        editor.press("Ctrl+k")
        editor.type("mobility")
        editor.js("dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'}));"
                  "dispatchEvent(new KeyboardEvent('keyup', {key: 'Enter'}))")
        time.sleep(10)

    steps = {"open": lambda: load(editor, folder / "large.json", battlefield(side, 200)),
             "paint": lambda: stroke(editor, side),
             "fill": lambda: (editor.press("f", "2"), editor.click((side // 2, side // 4))),
             "undo": lambda: editor.press("Ctrl+z"),
             "whole field": lambda: editor.click(*["More overlays", "overlay.field"] * 2),
             "save": lambda: editor.press("Ctrl+s"),
             "export PNG": lambda: export("PNG picture..."),
             "export Tiled": lambda: export("Tiled map..."),
             "import Tiled": lambda: (editor.press("Ctrl+o"), editor.pick(editor.downloaded("large.tmx")),
                                      editor.await_title("large.tmx"), editor.click("Import")),
             "share a copy": lambda: editor.click("File", "Share", "Editable copy of the page..."),
             "mobility, first 10 s": mobility}
    for name, step in steps.items():
        milliseconds(editor, "")
        step()
        print(f"longest task on {side} x {side}, {name}: {max(milliseconds(editor, 'RunTask')):.0f} ms",
              flush=True)


def main():
    print(f"size: {PAGE.stat().st_size:,} bytes")
    print("first frame, fresh profile:", ", ".join(f"{each:.0f}" for each in sorted(first_frames())), "ms", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        editor = Editor("chromium", trace="devtools.timeline,disabled-by-default-devtools.timeline")
        try:
            editor.visit(PAGE.as_uri())
            painting(editor, pathlib.Path(folder))
            freezes(editor, pathlib.Path(folder), 1024)
        finally:
            editor.close()


if __name__ == "__main__":
    main()
