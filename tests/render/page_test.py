"""Opens exported pages in Chromium and holds what they show against the command line. The tests of
finding one's way round a page also run in Firefox, if it and geckodriver are on the PATH.

Usage: page_test.py RANGELAB_CLI. Exits with 77, which CTest reports as skipped, without a browser.
"""

import json
import math
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.common.actions.action_builder import ActionBuilder
    from selenium.webdriver.common.by import By
    from selenium.webdriver.common.keys import Keys
    from selenium.webdriver.support.ui import Select, WebDriverWait
except ImportError:
    webdriver = None
if not (CHROMIUM and DRIVER and webdriver):
    print("skipped: this test needs chromium, chromium-driver and python3-selenium")
    sys.exit(77)

CLI = sys.argv.pop(1)
FIREFOX, GECKODRIVER = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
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


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    # Chromium's sandbox cannot start as root or in most containers. It sees only our own files.
    for flag in ["--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                 "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=Service(DRIVER), options=options)


def start_firefox():
    if not (FIREFOX and GECKODRIVER):
        raise unittest.SkipTest("this needs firefox and geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("-headless")
    for name, value in {"network.dns.disabled": True, "network.captive-portal-service.enabled": False,
                        "network.connectivity-service.enabled": False, "dom.push.connection.enabled": False,
                        "dom.w3c_touch_events.enabled": 1}.items():
        options.set_preference(name, value)
    return webdriver.Firefox(service=webdriver.firefox.service.Service(GECKODRIVER, log_path=os.devnull), options=options)


class PageCase(unittest.TestCase):
    start_browser = staticmethod(start_chromium)

    @classmethod
    def setUpClass(cls):
        cls.browser = cls.start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.map, self.page = self.folder / "map.json", self.folder / "page.html"

    def cli(self, command, *words):
        return subprocess.run([CLI, command, self.map, *words], check=True, capture_output=True, text=True).stdout

    def ask(self, command, *words):
        return json.loads(self.cli(command, "--json", *words))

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


class PageTest(PageCase):
    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        events = [json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance")]
        requested = {event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"
                     and not event["params"]["request"]["url"].startswith("data:")}
        self.assertEqual(requested, {self.page.as_uri()})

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
            if closed := re.match(r".* the [\d.]+-point way; ", why["message"]):
                self.assertTrue(reason.lower().startswith(closed[0].lower()), (reason, why))
            self.assertTrue(math.isclose(float(re.search(r"([\d.]+) points? short", reason)[1]), why["short_by"]),
                            (reason, why))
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

    def test_reasons_count_the_turns(self):
        for rules in [{}, {"last_step": "any", "zoc": "stop"}]:
            content = marsh("square8", rules)
            content["profiles"][0]["move"] = 1
            content["scenes"] = [{"name": "Slow", "unit": "hero", "turns": 2}]
            self.open(content)
            self.check_every_cell("--unit", "hero", "--turns", "2")
            self.find("#move").send_keys(Keys.HOME)
            self.hover((1, 4))
            self.assertIn("to get here in 2 turns", self.text("reason"))

    def test_the_culprit_is_named_and_marked(self):
        self.open(marsh("square4"))
        self.hover((1, 3))
        self.assertTrue(self.text("reason").startswith(f"{ODD} (an ally) at 0,3 closes the "), self.text("reason"))
        badge, ally = self.find(".culprit").rect, self.pixel((0, 3))
        self.assertLess(math.dist((badge["x"], badge["y"] + badge["height"]), (ally["x"], ally["y"])), 30)
        self.hover((-1, 1))
        self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, ".culprit"), [])

    def test_before_has_the_baselines_names_units_and_key(self):
        old = marsh()
        old["terrains"][1].update(id="track", cost=0.75)
        old["units"][0]["at"], old["units"][2]["at"] = [-2, 4], [3, 2]
        baseline = self.folder / "old.json"
        baseline.write_text(json.dumps(old))
        self.open(marsh(), "--unit", "hero", "--baseline", baseline)
        for side, road, foe, start in [("before", "track · 0.75", (3, 2), (-2, 4)), ("after", "road · 0.5", (3, 1), (-2, 1))]:
            self.find(f"[value={side}]").click()
            self.assertIn(road, self.text("key"))
            self.hover((-1, 2))
            self.assertEqual(self.text("place"), "-1,2 · " + road.split()[0])
            self.hover(foe)
            self.assertIn("foe", self.text("place"))
            ring = self.find("#route circle").rect
            self.assertAlmostEqual(ring["y"] + ring["height"] / 2, self.pixel(start)["y"], delta=2)

    def test_a_scene_has_its_own_positions_and_opens_on_its_comparison(self):
        content = marsh()
        content["scenes"] = [{"name": "Moved", "unit": "hero", "positions": {"hero": [-2, 4], "foe": [3, 2]},
                              "compare": {"rules": {"ally": "block"}, "side_by_side": True}}]
        self.open(content, "--scene", "Moved")
        self.assertEqual(self.find("[value=changes]").get_attribute("aria-pressed"), "true")
        self.assertIn("no side by side", self.text("absent"))
        self.assertIn("Allies: block", self.find("[value=after]").text)
        self.find("[value=after]").click()
        self.hover((3, 2))
        self.assertIn("foe", self.text("place"))
        content["units"][0]["at"], content["units"][2]["at"] = [-2, 4], [3, 2]
        self.map.write_text(json.dumps(content))
        self.check_every_cell("--unit", "hero", "--rule", "ally=block")

    def test_every_mark_has_a_legend_and_what_is_missing_is_said(self):
        content = {**marsh("square4"), "heights": [[0, 1, 0, 0, 0, 0]] * HEIGHT, "edge_types": [{"id": "fence", "cost": 2}],
                   "edges": [{"between": [[-2, 3], [-2, 4]], "type": "fence"}]}
        content["scenes"][0]["overlays"] = ["range", "arrows", "heights", "attack", "firing", "danger", "best", "mobility"]
        self.open(content)
        for words in ["fence · 2", "Change of height"]:
            self.assertIn(words, self.text("key"))
        swatches = dict(self.browser.execute_script(
            "return [...document.querySelectorAll('#legend li')].map((li) => [li.lastChild.textContent, li.firstChild.style.background])"))
        self.assertLessEqual({"Points to the cell that it is reached from", "Height, where it is not 0"}, set(swatches))
        self.assertNotEqual(swatches["Can attack"], swatches["Can attack from here"])
        self.assertTrue(self.find(".safe").is_displayed())
        self.assertEqual(self.text("absent"), "Only the editor and its pictures show: Best, Mobility.")
        self.find("[value=before]").click()
        self.assertIn("Not shown for Before: Attack, Firing, Danger, Heights.", self.text("absent"))

    def test_each_overlay_switches_on_and_off(self):
        self.open(marsh("square4", {"zoc": "stop"}), "--unit", "hero")
        drawn = lambda: self.find("#map").get_attribute("innerHTML")
        switches = self.browser.find_elements(By.CSS_SELECTOR, "#switches button:not([hidden])")
        self.assertEqual(len(switches), 11)
        for switch in switches:
            usual = drawn()
            switch.click()
            self.assertNotEqual(drawn(), usual, switch.text)
            switch.click()
            self.assertEqual(drawn(), usual, switch.text)

    def test_the_range_is_lit_and_names_show_when_asked(self):
        self.open(marsh("square4"), "--unit", "hero", "--overlay", "names,danger_outline")
        dimmed = self.browser.execute_script("""const dusk = document.querySelector('.dusk');
            return arguments[0].map(([x, y]) => dusk.isPointInFill(new DOMPoint(40 * x + 20, 40 * y + 20)))""",
                                             [[x - ORIGIN[0], y - ORIGIN[1]] for x, y in CELLS])
        reached = {tuple(cell["at"]) for cell in self.ask("range", "--unit", "hero")["cells"]}
        self.assertEqual({cell for cell, is_dim in zip(CELLS, dimmed) if not is_dim}, reached | {(1, 2)})  # And the void.
        self.assertIn("Enemies in reach", self.text("legend"))
        name = self.find("#names text")
        self.assertEqual(name.text, "hero")
        self.find("#switches [value=names]").click()
        self.assertFalse(name.is_displayed())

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


class BrowsingInChromiumTest(PageCase):
    """These use only what every WebDriver has."""

    LONG_NAME = "A scene whose name is far too long for one line of a telephone"

    def setUp(self):
        super().setUp()
        content = marsh("square4")
        content["scenes"].append({"name": self.LONG_NAME, "unit": "foe"})
        self.grid = content["grid"]
        self.map.write_text(json.dumps(content))
        self.cli("render", "-o", self.page)
        self.browser.set_window_size(1200, 800)
        self.visit(self.page.as_uri())

    def visit(self, address):
        self.browser.get("about:blank")
        self.browser.get(address)
        self.wait_for(lambda: self.text("reason"))

    def wait_for(self, condition):
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: condition())

    def view(self):
        return [self.text(name) for name in ["chosen", "move-value", "place", "reason"]] + [
            Select(self.find("#choice")).first_selected_option.get_attribute("textContent")]

    def drag(self, start, end):
        """Then the mouse leaves the map."""
        actions = ActionBuilder(self.browser, duration=0)
        mouse = actions.pointer_action
        mouse.move_to_location(start["x"], start["y"]).pointer_down().move_to_location(end["x"], end["y"]).pointer_up()
        mouse.move_to(self.find("#name"))
        actions.perform()

    def click(self, cell):
        self.drag(self.pixel(cell), self.pixel(cell))

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def use_phone_width(self):
        """In a frame, as in a design document, since no desktop window is that narrow."""
        host = self.folder / "host.html"
        host.write_text('<body style="margin: 0"><iframe src="page.html" width="390" height="640" style="border: 0"></iframe>')
        self.browser.get(host.as_uri())
        self.browser.switch_to.frame(0)
        self.wait_for(lambda: self.text("reason"))

    def test_the_address_keeps_the_view(self):
        first = self.view()
        self.find("#next").click()
        self.find("#move").send_keys(Keys.LEFT)
        self.click((1, 1))
        pinned = self.view()
        self.assertEqual(pinned[:2], [self.LONG_NAME, "3"])
        self.assertTrue(pinned[2].startswith("1,1 "))
        self.assertTrue(self.browser.current_url.endswith("telephone&move=3&cell=1,1"))

        self.click((0, 3))
        self.assertEqual(self.text("position"), "Unit 2 of 3")
        address, of_unit = self.browser.current_url, self.view()
        self.browser.back()
        self.wait_for(lambda: self.view() == pinned)
        self.browser.refresh()
        self.wait_for(lambda: self.view() == pinned)
        self.browser.get("about:blank")
        self.browser.back()
        self.wait_for(lambda: self.view() == pinned)
        self.visit(address)
        self.assertEqual(self.view()[:2], of_unit[:2])
        self.visit(self.page.as_uri() + "#scene=Gone&move=fast")
        self.assertEqual(self.view(), first)
        self.assertIn("no “Gone”", self.text("absent"))

    def test_a_scenes_own_unit_keeps_its_rules_and_arrow_keys_turn_the_page(self):
        self.click((-2, 1))
        self.assertEqual(self.text("position"), "Scene 1 of 2")
        self.press(Keys.RIGHT)
        self.assertEqual(self.text("position"), "Scene 2 of 2")
        self.press(Keys.PAGE_UP)
        self.assertEqual(self.text("position"), "Scene 1 of 2")

    def test_at_phone_width_nothing_is_cut_off_and_the_cursor_stays_in_sight(self):
        self.use_phone_width()
        self.find("#next").click()
        self.find("#move").send_keys(Keys.END)
        for _ in range(2):
            self.find("#zoom-in").click()
        for keys, cell in [([Keys.LEFT] * 5 + [Keys.DOWN] * 3, (-2, 4)), ([Keys.UP] * 3 + [Keys.RIGHT] * 4, (2, 1))]:
            self.find("#map").send_keys(*keys)
            self.assertTrue(self.text("place").startswith(f"{cell[0]},{cell[1]} "))
            pane = self.browser.execute_script("return document.getElementById('window').getBoundingClientRect()")
            at = self.pixel(cell)
            self.assertTrue(pane["left"] < at["x"] < pane["right"] and pane["top"] < at["y"] < pane["bottom"], (pane, at))
            self.assertEqual(self.browser.execute_script("""return [...document.querySelectorAll('#readout, #picker, #chosen')]
                .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth)
                .map((box) => box.id)"""), [])
        self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 390)

    def test_a_pinch_zooms_and_a_drag_pans(self):
        self.browser.set_window_size(600, 800)
        self.visit(self.page.as_uri())
        width, middle = self.find("#map").rect["width"], self.pixel((1, 2))
        actions = ActionBuilder(self.browser)
        for side in [-1, 1]:
            finger = actions.add_pointer_input("touch", f"finger {side}")
            for spread in [30, 45, 60, 90]:
                finger.create_pointer_move(30, int(middle["x"]), int(middle["y"] + side * spread))
                if spread == 30:
                    finger.create_pointer_down(button=0)
            finger.create_pointer_up(0)
        actions.perform()
        self.wait_for(lambda: self.find("#map").rect["width"] > 1.15 * width)

        place, before = self.text("place"), self.pixel((1, 2))
        self.assertAlmostEqual(before["x"], middle["x"], delta=3)
        self.drag(before, {"x": before["x"] + 40, "y": before["y"]})
        self.assertAlmostEqual(self.pixel((1, 2))["x"], before["x"] + 40, delta=2)
        self.assertEqual(self.text("place"), place)


class BrowsingInFirefoxTest(BrowsingInChromiumTest):
    start_browser = staticmethod(start_firefox)


unittest.main()
