"""Works rangelab.html in a real browser, and holds what it shows against the native command line.

Usage: editor_test.py chromium|firefox PAGE RANGELAB_CLI [TEST...]
"""

import functools
import http.server
import json
import pathlib
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import unittest

from browsers import Editor, wait_for

BROWSER = sys.argv.pop(1)
PAGE, CLI = (pathlib.Path(sys.argv.pop(1)).resolve() for _ in range(2))
CHECKOUT = pathlib.Path(__file__).resolve().parents[2]
CAMPAIGN = CHECKOUT / "tests/web/fixtures/campaign"
in_chromium = unittest.skipUnless(BROWSER == "chromium", "it needs Chromium's DevTools or file handles")


def cli(*arguments):
    return subprocess.run([CLI, *map(str, arguments)], check=True, capture_output=True).stdout


def plain_map(width=8, height=6, name="Plain"):
    return {"format": "rangelab", "version": 1, "name": name, "rows": ["." * width] * height,
            "terrains": [{"id": "grass", "symbol": "."}, {"id": "mud", "symbol": "m", "cost": 3}],
            "units": [{"id": "Ada", "at": [1, 1], "team": "blue", "profile": "default"},
                      {"id": "Bo", "at": [6, 4], "team": "blue", "profile": "default"}]}


class BrowserCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def start(self, address=PAGE.as_uri(), **options):
        editor = Editor(BROWSER, **options)
        self.addCleanup(editor.close)
        if address:
            editor.visit(address)
        return editor

    def serve(self):
        """The page's address on a static host."""
        class Quiet(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                pass

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=PAGE.parent))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/{PAGE.name}"

    def write(self, name, content):
        file = self.folder / name
        file.write_text(json.dumps(content, ensure_ascii=False), "utf-8-sig")
        return file

    def open(self, editor, name, content):
        editor.press("Ctrl+o")
        editor.pick(self.write(name, content))
        editor.await_title(name)

    def paint(self, editor, *cells):
        before = editor.map()["rows"]
        editor.press("b", "2")
        editor.drag(*cells)
        self.assertNotEqual(editor.map()["rows"], before)
        return editor.map()["rows"]

    def assert_kept_to_itself(self, editor):
        if BROWSER != "chromium":
            return
        self.assertEqual([line for line in editor.browser.get_log("browser") if line["level"] == "SEVERE"], [])
        events = [json.loads(line["message"])["message"] for line in editor.browser.get_log("performance")]
        asked = {event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"}
        self.assertEqual({url for url in asked if not url.startswith(("blob:", "data:", "chrome"))}, {PAGE.as_uri()})


class Files(BrowserCase):
    def test_a_tiled_level_is_edited_survives_a_reload_and_saves_the_range_that_showed(self):
        editor = self.start()
        if BROWSER == "chromium":
            editor.click("File", "Open folder...")
            editor.pick(CAMPAIGN)
        else:  # Firefox's WebDriver cannot pick a folder.
            level = self.folder / "ford.tmx"
            level.write_text((CAMPAIGN / "levels/ford.tmx").read_text().replace("../tiles/", ""))
            editor.click("File", "Open...")
            editor.pick(level, CAMPAIGN / "tiles/land.tsx")
        editor.await_title("ford.tmx")
        editor.click("Import")
        self.assertEqual(editor.range().encode(), cli("range", CAMPAIGN / "levels/ford.tmx", "--unit", "Ada", "--json"))

        self.paint(editor, (2, 2), (4, 2))
        x, y = editor.pixel_of("forest for default")
        before = editor.range()
        editor.drag_through((x, y), (x + 15, y), (x + 30, y))
        wanted, wanted_range = editor.map(), editor.range()
        self.assertNotEqual(wanted_range, before)
        self.paint(editor, (2, 0), (3, 0))
        editor.press("Ctrl+z")
        self.assertEqual(editor.map(), wanted)

        editor.reload()
        self.assertEqual(editor.map(), wanted)
        self.assertEqual(editor.range(), wanted_range)
        editor.press("Ctrl+s")
        saved = editor.downloaded("ford.json")
        self.assertEqual(cli("range", saved, "--unit", "Ada", "--json"), wanted_range.encode())
        self.assertEqual(json.loads(saved.read_text())["source"]["path"], "ford.tmx")

        editor.click("File", "Export", "Cost field as CSV...")
        self.assertEqual(editor.downloaded("ford-field.csv").read_bytes(), cli("field", saved, "--unit", "Ada"))
        editor.reload()
        editor.await_title("ford.json")
        self.assert_kept_to_itself(editor)

    def test_names_in_any_script_are_typed_and_drawn(self):
        editor = self.start()
        pictures = []
        # Letters that no font had would all be drawn alike.
        for number, name in enumerate(["森の砦", "山と川", "숲요새"]):
            self.open(editor, f"{number}.json", plain_map(name=name))
            editor.click("File", "Export", "PNG picture...")
            editor.press("Enter")
            pictures.append(editor.downloaded(f"{number}.png").read_bytes())
        self.assertEqual(len(set(pictures)), 3)
        if BROWSER == "chromium":
            editor.click("Map", "Name and caption...", "Map name")
            editor.press("Ctrl+a")
            editor.devtools("Input.imeSetComposition", text="もり", selectionStart=2, selectionEnd=2)
            editor.devtools("Input.insertText", text="森")
            editor.click("Apply")
            self.assertEqual(editor.map()["name"], "森")

    def test_a_map_past_the_limit_is_refused(self):
        editor = self.start()
        editor.press("Ctrl+o")
        editor.pick(self.write("wide.json", plain_map(width=1025)))
        editor.await_words("1024")
        editor.press("Enter")
        self.open(editor, "widest.json", plain_map(width=1024))

    @in_chromium
    def test_a_dropped_folder_is_followed(self):
        editor = self.start(handles=True)
        campaign = shutil.copytree(CAMPAIGN, self.folder / "campaign")
        editor.drop(campaign)
        editor.await_title("ford.tmx")
        editor.click("Import")
        tileset = campaign / "tiles/land.tsx"
        tileset.write_text(tileset.read_text().replace('value="2"', 'value="3.5"'))
        wanted = cli("range", campaign / "levels/ford.tmx", "--unit", "Ada", "--json").decode()
        self.assertNotEqual(editor.range(), wanted)
        wait_for(lambda: editor.range() == wanted, "the new cost")

    @in_chromium
    def test_a_save_goes_in_place_but_never_over_an_unseen_change(self):
        editor = self.start(self.serve(), handles=True)
        # Only the dialog is stood in for: the browser's private folder has real handles.
        editor.js("""
            window.folder = await navigator.storage.getDirectory();
            window.read = async (name) => (await (await folder.getFileHandle(name)).getFile()).text();
            window.write = async (name, text) => {
              const stream = await (await folder.getFileHandle(name, {create: true})).createWritable();
              await stream.write(text);
              await stream.close();
            };
            window.showDirectoryPicker = async () => folder;
            await write("a.json", arguments[0]);""", json.dumps(plain_map()))
        on_disk = lambda name: json.loads(editor.js("return read(arguments[0]).catch(() => '{}')", name) or "{}")
        editor.click("File", "Open folder...")
        editor.await_title("a.json")
        rows = self.paint(editor, (3, 3))
        editor.press("Ctrl+s")
        wait_for(lambda: on_disk("a.json").get("rows") == rows and on_disk("a.json.bak") == plain_map(), "the save")

        self.paint(editor, (4, 3))
        editor.js("""
            await write("a.json", arguments[0]);
            for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, {key: "s", ctrlKey: true}));
            """, json.dumps(plain_map(name="Theirs")))
        editor.await_words("nother program")
        editor.await_title("a.json*")
        self.assertEqual(on_disk("a.json")["name"], "Theirs")
        self.assertEqual(list(editor.downloads.iterdir()), [])


class Jobs(BrowserCase):
    """A designer's jobs from start to end, judged by the files that come out."""

    def fill_in(self, editor, *texts):
        for position, text in enumerate(texts, 1):
            editor.type(text)
            editor.press("Enter" if position == len(texts) else "Tab")

    def test_a_chapter_is_blocked_out(self):
        editor = self.start()
        editor.press("Alt+n")
        self.fill_in(editor, "ford", "20", "14")
        for terrain, start, end in [("water", (10, 0), (10, 13)), ("road", (0, 7), (19, 7)), ("forest", (4, 2), (7, 2))]:
            editor.click(f"terrain {terrain}")
            editor.drag(start, end)
        editor.click("profile infantry", (2, 7))
        for profile, move, at in [("archer", "4", (1, 6)), ("cavalry", "7", (2, 8))]:
            editor.click("Add profile")
            self.fill_in(editor, profile, move)
            editor.click(at)
        editor.click("team red", (17, 8), "profile archer", (18, 6), "profile infantry", (17, 7), "forest for cavalry")
        self.fill_in(editor, "3")
        self.fill_in(editor, "-")
        editor.press("Ctrl+s")
        saved = json.loads(editor.downloaded("ford.json").read_text())
        self.assertEqual((len(saved["rows"]), saved["rows"][7]), (14, "=" * 20))
        self.assertEqual(len({(unit["team"], unit["profile"]) for unit in saved["units"]}), 6)
        self.assertEqual(saved["profiles"][-1], {"id": "cavalry", "move": 7, "costs": {"forest": 3, "swamp": "blocked"}})

    def test_an_imported_level_is_fitted_to_a_check(self):
        editor = self.start()
        editor.press("Ctrl+o")
        editor.pick(*(CHECKOUT / "docs/pictures/watchtower").glob("*.[tp][msn][xg]"))
        editor.await_title("watchtower.tmx")
        editor.click("Import", (9, 5), "Pin a check", "no blue knight can reach 9,5")
        editor.await_words("1 failing, of 1")
        editor.click("page Fit", "vary knight/bridge", "Solve")
        editor.await_words("Apply")
        editor.click("Apply")
        editor.await_words("1 holds")
        editor.press("Ctrl+s")
        self.assertIn(b"1 of 1 expectation passed", cli("check", editor.downloaded("watchtower.json")))

    def test_why_a_knight_cannot_pass_reaches_a_teammate(self):
        designer = self.start(self.serve())
        self.open(designer, "pass.json", {
            "format": "rangelab", "version": 1, "rows": [".....", ".###.", "....."], "rules": {"ally": "block"},
            "terrains": [{"id": "grass", "symbol": "."}, {"id": "wall", "symbol": "#", "cost": "blocked"}],
            "units": [{"id": "knight", "at": [0, 0]}, {"id": "archer", "at": [2, 0]}]})
        answer = "archer (an ally) at 2,0 closes the 4-point way"
        designer.click((4, 0), "workspace.Debug")
        designer.await_words(answer)
        designer.click("Copy the answer")
        self.assertIn(answer, designer.clipboard())
        designer.click("Send it...", "Copy a link")
        teammate = self.start(designer.clipboard())
        teammate.await_words(answer)

    @in_chromium
    def test_a_shared_cost_breaks_other_chapters(self):
        editor = self.start()
        editor.click("File", "Open folder...")
        editor.pick(CHECKOUT / "examples/border-war")
        editor.await_words("game.json")
        editor.click("game.json", "Open")
        editor.await_words("5 maps, none failing")
        editor.click("forest for cavalry")
        self.fill_in(editor, "2")
        editor.await_words("2 of 5 maps failing")
        editor.press("Ctrl+s")
        self.assertIn('"forest": 2', editor.downloaded("game.json").read_text())


class Sharing(BrowserCase):
    def test_a_link_and_a_copy_open_in_a_fresh_profile_and_the_map_comes_back(self):
        designer = self.start(self.serve())
        self.open(designer, "fort.json", plain_map(name="</script><b>&amp; 砦"))
        self.paint(designer, (5, 3), (5, 5))
        designer.press(".")
        wanted, wanted_range = designer.map(), designer.range()
        self.assertIn('{"at": [6, 4], "cost": 0,', wanted_range)
        designer.click("File", "Share", "Copy a link")
        link = designer.clipboard()
        designer.click("File", "Share", "Editable copy of the page...")
        copy = designer.downloaded("fort.html")

        for address in [link, copy.as_uri()]:
            producer = self.start(address)
            self.assertEqual((producer.map(), producer.range()), (wanted, wanted_range))
        producer.click("mud for default")
        producer.type("1.25")
        producer.press("Enter")
        producer.reload()
        producer.press("Ctrl+s")
        returned = producer.downloaded(wait_for(lambda: list(producer.downloads.glob("*.json")), "a map")[0].name)
        self.assertEqual(json.loads(returned.read_text("utf-8"))["profiles"][0]["costs"], {"mud": 1.25})

        producer.browser.get("about:blank")
        producer.visit(link[:link.index("&view") - 8])
        producer.await_words("cut short")


class Storage(BrowserCase):
    def test_two_tabs_keep_their_own_work_and_a_closed_one_comes_back(self):
        editor = self.start()
        tabs, rows = [], []
        for number in range(2):
            editor.browser.switch_to.new_window("tab")
            editor.visit(PAGE.as_uri())
            self.assertNotIn("*", editor.browser.title)
            self.open(editor, f"{number}.json", plain_map())
            rows.append(self.paint(editor, (3, number)))
            tabs.append(editor.browser.current_window_handle)
        editor.click("View", "Light theme")
        editor.reload()
        self.assertEqual(editor.map()["rows"], rows[1])
        self.assertFalse(editor.shows("0.json"))
        self.assertEqual(editor.js("return rangelab.theme()"), "light")

        editor.browser.switch_to.window(tabs[0])
        rows[0] = self.paint(editor, (4, 0))
        editor.browser.close()
        editor.browser.switch_to.window(editor.browser.window_handles[0])
        editor.reload()
        self.assertEqual(editor.map()["rows"], rows[0])
        self.assertFalse(editor.shows("1.json"))

    def assert_edits_outlive(self, editor, complaint):
        self.open(editor, "a.json", plain_map())
        rows = self.paint(editor, (3, 3))
        editor.await_words(complaint)
        self.assertFalse(editor.js("return dispatchEvent(new Event('beforeunload', {cancelable: true}))"))
        editor.press("Ctrl+s")
        self.assertEqual(json.loads(editor.downloaded("a.json").read_text())["rows"], rows)

    def test_full_storage_is_reported(self):
        editor = self.start()
        editor.js("""
            for (let size = 1 << 22, key = 0; size >= 1; ) {
              try { localStorage.setItem(++key, "x".repeat(size)); } catch { size >>= 1; }
            }""")
        self.assert_edits_outlive(editor, "storage is full")

    def test_refused_storage_is_reported(self):
        refusal = {"chromium": {"profile.default_content_setting_values.cookies": 2},
                   "firefox": {"dom.storage.enabled": False}}
        self.assert_edits_outlive(self.start(preferences=refusal[BROWSER]), "storage is switched off")


class Screen(BrowserCase):
    def test_without_webgl_2_it_says_so(self):
        refusal = {"chromium": {"flags": ["--disable-3d-apis"]}, "firefox": {"preferences": {"webgl.enable-webgl2": False}}}
        editor = self.start(None, **refusal[BROWSER])
        editor.browser.get(PAGE.as_uri())
        wait_for(lambda: "needs WebGL 2" in editor.cover(), editor.cover)

    def test_an_idle_tab_draws_nothing_and_a_lost_context_is_drawn_again(self):
        editor = self.start()
        self.open(editor, "a.json", plain_map())
        editor.js("""
            window.draws = 0;
            const {drawElements} = WebGL2RenderingContext.prototype;
            WebGL2RenderingContext.prototype.drawElements = function (...call) { ++window.draws; drawElements.apply(this, call); };""")
        picture = editor.browser.get_screenshot_as_png()
        time.sleep(2)
        self.assertEqual(editor.js("return window.draws"), 0)
        editor.js("""
            const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
            canvas.addEventListener("webglcontextlost", () => setTimeout(() => context.restoreContext()));
            context.loseContext();""")
        wait_for(lambda: editor.js("return window.draws") > 0, "a frame")
        editor.settle()
        self.assertEqual(editor.browser.get_screenshot_as_png(), picture)


class Input(BrowserCase):
    def test_cells_go_through_the_system_clipboard(self):
        editor = self.start()
        self.open(editor, "a.json", plain_map())
        self.paint(editor, (3, 0), (4, 0))
        editor.press("r")
        editor.drag((3, 0), (4, 0))
        editor.press("Ctrl+c")
        self.assertEqual(json.loads(editor.clipboard())["rows"], ["mm"])
        editor.press("Esc", "Ctrl+v")
        editor.click((3, 3))
        self.assertIn("mm", editor.map()["rows"][3])

    @in_chromium
    def test_trackpad_touch_and_keyboards_on_a_dense_mac(self):
        editor = self.start(None)
        editor.devtools("Emulation.setUserAgentOverride", userAgent="", platform="MacIntel")
        editor.devtools("Emulation.setDeviceMetricsOverride", width=1000, height=640, deviceScaleFactor=2, mobile=False)
        editor.devtools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        editor.visit(PAGE.as_uri())
        self.assertEqual(editor.js("return [canvas.width, canvas.height]"), [2000, 1280])
        editor.press("Cmd+o")
        editor.pick(self.write("a.json", plain_map()))
        editor.await_title("a.json")
        editor.press("b", "2")

        def touch(*steps):
            for kind, fingers in zip(["touchStart"] + ["touchMove"] * len(steps), steps):
                editor.devtools("Input.dispatchTouchEvent", type=kind,
                                touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(fingers)])
            editor.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            editor.settle()

        def cell_width():
            return (editor.pixel_of((7, 0))[0] - editor.pixel_of((0, 0))[0]) / 7

        touch([editor.pixel_of((2, 2))], [editor.pixel_of((4, 2))])
        rows = editor.map()["rows"]
        self.assertEqual(rows[2], "..mmm...")
        (x, y), width = editor.pixel_of((3, 3)), cell_width()
        touch([(x - 60, y), (x + 60, y)], [(x - 30, y), (x + 30, y)])
        self.assertAlmostEqual(cell_width(), width / 2, delta=1)
        self.assertEqual(editor.map()["rows"], rows)

        def wheel(**turn):
            editor.js("canvas.dispatchEvent(new WheelEvent('wheel', arguments[0]))", {"clientX": x, "clientY": y, **turn})
            editor.settle()

        before, width = editor.pixel_of((3, 3)), cell_width()
        wheel(deltaX=7, deltaY=-11)
        self.assertEqual((editor.pixel_of((3, 3)), cell_width()), ((before[0] - 7, before[1] + 11), width))
        wheel(deltaY=-20, ctrlKey=True)
        self.assertGreater(cell_width(), width * 1.15)

        editor.press("Cmd+z")
        self.assertEqual(editor.map()["rows"], plain_map()["rows"])
        # "]" on a German Mac.
        for kind in ["keyDown", "keyUp"]:
            editor.devtools("Input.dispatchKeyEvent", type=kind, key="]", code="Digit6", modifiers=1)
        editor.click((4, 3))
        self.assertEqual("".join(editor.map()["rows"]).count("m"), 4)
        editor.press("Cmd+k")
        editor.type("shortcuts")
        editor.press("Enter")
        self.assertTrue(editor.shows("Cmd+S") and not editor.shows("Ctrl+"))


if __name__ == "__main__":
    unittest.main(warnings="ignore")
