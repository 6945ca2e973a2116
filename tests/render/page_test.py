"""Opens exported pages in Chromium and holds what they show against the command line.

Usage: page_test.py RANGELAB_CLI. Exits with 77, which CTest reports as skipped, without a browser.
"""

import json
import math
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.common.by import By
    from selenium.webdriver.common.keys import Keys
    from selenium.webdriver.support.ui import Select, WebDriverWait
except ImportError:
    webdriver = None
if not (CHROMIUM and DRIVER and webdriver):
    print("skipped: this test needs chromium, chromium-driver and python3-selenium")
    sys.exit(77)

CLI = sys.argv.pop(1)
ODD = "<b>&amp; \"q\" 'a' </script> %s ## {}"
ORIGIN, WIDTH, HEIGHT = (-2, 1), 6, 4
CELLS = [(ORIGIN[0] + x, ORIGIN[1] + y) for y in range(HEIGHT) for x in range(WIDTH)]


def marsh(grid="square8", rules=None):
    return {
        "format": "rangelab", "version": 1, "name": ODD, "grid": grid, "origin": ORIGIN,
        "terrains": [{"id": "plain", "symbol": "."}, {"id": "road", "symbol": "=", "cost": 0.5},
                     {"id": ODD, "symbol": "~", "cost": 3}, {"id": "wall", "symbol": "#", "cost": "blocked"}],
        "rows": ["..~~..", ".=~ #.", ".===##", "..~.#."],
        "rules": rules or {},
        "profiles": [{"id": "foot", "move": 4}],
        "units": [{"id": "hero", "at": [-2, 1], "team": "blue", "profile": "foot", "spent": 0.5},
                  {"id": ODD, "at": [0, 3], "team": "blue", "profile": "foot"},
                  {"id": "foe", "at": [3, 1], "team": "red", "profile": "foot"}],
        "scenes": [{"name": ODD, "caption": ODD, "unit": "hero", "to": [1, 3], "rules": {"ally": "block"},
                    "notes": [{"at": [0, 3], "text": ODD}]}],
    }


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = CHROMIUM
        # Chromium's sandbox cannot start as root or in most containers. It sees only our own files.
        for flag in ["--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                     "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]:
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(DRIVER), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.map, self.page = self.folder / "map.json", self.folder / "page.html"

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        events = [json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance")]
        requested = {event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"
                     and not event["params"]["request"]["url"].startswith("data:")}
        self.assertEqual(requested, {self.page.as_uri()})

    def cli(self, command, *words):
        return subprocess.run([CLI, command, self.map, *words], check=True, capture_output=True, text=True).stdout

    def ask(self, command, *words):
        return json.loads(self.cli(command, "--json", *words))

    def open(self, content, *words, phone=False):
        self.grid = content["grid"]
        self.map.write_text(json.dumps(content))
        self.cli("render", "-o", self.page, *words)
        self.browser.get("about:blank")
        self.browser.get_log("performance")
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360 if phone else 1200, "height": 740, "deviceScaleFactor": 1, "mobile": phone})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})
        self.browser.get(self.page.as_uri())
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: self.text("reason"))

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def text(self, name):
        return self.browser.execute_script("return document.getElementById(arguments[0]).innerText", name)

    def pixel(self, cell):
        """Where the cell lies, worked out apart from the page's own geometry."""
        box = self.browser.execute_script("return document.getElementById('map').getBoundingClientRect()")
        x, y, width, height = cell[0] - ORIGIN[0] + 0.5, cell[1] - ORIGIN[1] + 0.5, WIDTH, HEIGHT
        if self.grid == "hex-odd-r":
            x, width = x + cell[1] % 2 / 2, width + 0.5
            y, height = y + 1 / 6, height + 1 / 3
        return {"x": box["left"] + box["width"] * x / width, "y": box["top"] + box["height"] * y / height}

    def hover(self, cell):
        self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": "mouseMoved", **self.pixel(cell)})

    def tap(self, cell):
        for kind, touches in [("touchStart", [self.pixel(cell)]), ("touchEnd", [])]:
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def check_readout(self, cell, *who):
        to = f"--to={cell[0]},{cell[1]}"
        path, why = self.ask("path", to, *who), self.ask("explain", to, *who)
        place, cost, steps, reason = self.browser.execute_script(
            "return ['place', 'cost', 'steps', 'reason'].map((id) => document.getElementById(id).textContent)")
        self.assertTrue(place.startswith(f"{cell[0]},{cell[1]} "), place)
        if path["reachable"]:
            self.assertEqual(cost, f"Cost {path['cost']:g}")
            self.assertEqual(steps, " → ".join(f"{x},{y}" for x, y in path["path"]))
            self.assertRegex(reason, "^(Reachable|The move starts here)")
        elif why["reason"] == "budget":
            self.assertEqual(steps, "")
            self.assertTrue(math.isclose(float(reason.split()[0]), why["short_by"]), (reason, why))
        else:
            self.assertEqual(reason.lower(), why["message"].lower() + ".")

    def check_every_cell(self, *who):
        for cell in CELLS:
            with self.subTest(cell=cell, who=who):
                self.hover(cell)
                self.check_readout(cell, *who)

    def test_hovering_gives_what_path_and_explain_give(self):
        for grid, rules in [("square8", {"diagonal": "alternate"}), ("hex-odd-r", {"last_step": "any", "zoc": "stop"})]:
            self.open(marsh(grid, rules), "--unit", "hero")
            self.check_every_cell("--unit", "hero")
            self.find("#move").send_keys(Keys.LEFT, Keys.LEFT)
            self.assertEqual(self.text("move-value"), "2")
            self.check_every_cell("--unit", "hero", "--move", "2")

    def test_the_newer_rules_give_what_the_command_line_gives(self):
        content = {**marsh("square8", {"last_step": "first", "stacking": "max"}), "version": 2,
                   "transitions": [{"from": "road", "to": "road", "cost": 0.25}, {"to": ODD, "ends_move": True}]}
        content["units"][0].update(size=2, points=4)
        content["units"][2].update(hidden=True)
        self.open(content, "--unit", "hero")
        self.check_every_cell("--unit", "hero")
        self.assertIn("The move ends here", self.text("legend"))
        self.assertIn("Step with its own price", self.text("key"))
        self.hover((-1, 2))
        self.assertIn("hero (foot)", self.text("place"))
        self.hover((3, 1))
        self.assertIn("foe (foot, hidden)", self.text("place"))

    def test_a_scene_has_its_overrides_and_compares_with_the_map(self):
        self.open(marsh("square4"))
        self.check_every_cell("--unit", "hero", "--rule", "ally=block")
        before, after = (self.ask("range", "--unit", "hero", *rule)["cells"] for rule in [[], ["--rule", "ally=block"]])
        self.find("[value=changes]").click()
        self.assertGreater(len(before), len(after))
        self.assertIn(f"{len(before) - len(after)} lost", self.text("legend"))
        self.find("[value=before]").click()
        self.hover((1, 3))
        self.check_readout((1, 3), "--unit", "hero")

    def test_each_overlay_switches_on_and_off(self):
        self.open(marsh("square4", {"zoc": "stop"}), "--unit", "hero")
        drawn = lambda: self.find("#overlays").get_attribute("innerHTML")
        switches = self.browser.find_elements(By.CSS_SELECTOR, "#switches button")
        self.assertEqual(len(switches), 9)
        for switch in switches:
            usual = drawn()
            switch.click()
            self.assertNotEqual(drawn(), usual, switch.text)
            switch.click()
            self.assertEqual(drawn(), usual, switch.text)

    def test_words_appear_as_typed(self):
        self.open(marsh())
        self.assertEqual(self.browser.title, ODD)
        for name in ["name", "caption", "notes"]:
            self.assertEqual(self.text(name), ODD)
        self.assertIn(ODD + " · 3", self.text("key"))
        self.assertEqual([option.text for option in Select(self.find("#choice")).options], [ODD, "hero", ODD, "foe"])
        self.hover((0, 3))
        self.assertIn(ODD, self.text("place"))

    def test_an_isometric_level_has_its_artwork_until_one_key_is_pressed(self):
        level = pathlib.Path(__file__).parents[2] / "docs/pictures/watchtower/watchtower.tmx"
        subprocess.run([CLI, "convert", level, self.map], check=True, capture_output=True)
        self.open(json.loads(self.map.read_text()), "--unit", "Ada")
        pictures = "return document.querySelectorAll('#ground image, #pieces image').length"
        self.assertEqual(self.browser.execute_script(pictures), 7)
        # Ada's ring is on 4,6. A step along x leads a cell's width right, and half of that down.
        ring = self.browser.execute_script("return document.querySelector('#route circle').getBoundingClientRect()")
        cell = ring["width"] * 40 / 35
        self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
            "type": "mouseMoved", "x": ring["left"] + ring["width"] / 2 + 2 * cell,
            "y": ring["top"] + ring["height"] / 2 + cell})
        self.check_readout((6, 6), "--unit", "Ada")
        self.find("body").send_keys("a")
        self.assertEqual(self.browser.execute_script(pictures), 0)

    def test_it_works_by_touch_at_phone_width(self):
        self.open(marsh(), "--unit", "hero", phone=True)
        self.assertEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 360)
        wait = WebDriverWait(self.browser, 10, 0.05)
        for cell in [(-1, 3), (3, 1)]:
            self.tap(cell)
            wait.until(lambda _, x=cell[0], y=cell[1]: self.text("place").startswith(f"{x},{y} "))
            self.check_readout(cell, "--unit", "hero")
        self.tap((3, 1))
        wait.until(lambda _: Select(self.find("#choice")).first_selected_option.text == "foe")


unittest.main()
