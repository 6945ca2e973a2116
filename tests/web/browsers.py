"""Starts a browser with a fresh profile and no network, and works the editor in it by real input."""

import json
import os
import pathlib
import shutil
import tempfile
import time

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

KEYS = {"Ctrl": Keys.CONTROL, "Cmd": Keys.META, "Shift": Keys.SHIFT, "Alt": Keys.ALT,
        "Enter": Keys.ENTER, "Esc": Keys.ESCAPE, "Tab": Keys.TAB, "Backspace": Keys.BACKSPACE}


def start_chromium(downloads, flags, preferences, trace=None):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["--headless=new", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
                 "--disable-dev-shm-usage", "--disable-background-networking", "--disable-quic",
                 "--disable-component-update", "--disable-sync", "--no-first-run",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", *flags]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # It does not start as root otherwise.
    options.add_experimental_option("prefs", {
        "download.default_directory": str(downloads),
        "profile.default_content_setting_values.automatic_downloads": 1, **preferences})
    if trace:
        options.add_experimental_option("perfLoggingPrefs", {"traceCategories": trace})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    options.set_capability("unhandledPromptBehavior", "accept")
    return webdriver.Chrome(service=webdriver.chrome.service.Service(shutil.which("chromedriver")),
                            options=options)


def start_firefox(downloads, flags, preferences):
    """Needs a display, since Firefox has no WebGL without one."""
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    for flag in flags:
        options.add_argument(flag)
    for name, value in {"browser.download.folderList": 2, "browser.download.dir": str(downloads),
                        "browser.download.alwaysOpenPanel": False, "webgl.force-enabled": True,
                        "network.dns.disabled": True, "network.captive-portal-service.enabled": False,
                        "network.connectivity-service.enabled": False, "dom.push.connection.enabled": False,
                        **preferences}.items():
        options.set_preference(name, value)
    options.set_capability("unhandledPromptBehavior", "accept")
    service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def wait_for(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what() if callable(what) else what}")
        time.sleep(0.05)
    return outcome


class Editor:
    """Finds things through the page's `rangelab` probe, which changes nothing.

    WebDriver cannot work the dialogs of Chromium's File System Access, so that is switched off
    unless `handles` is set, as it is in Firefox anyway.
    """

    def __init__(self, name, handles=False, flags=(), preferences=None, **more):
        self.scratch = tempfile.TemporaryDirectory()
        self.downloads = pathlib.Path(self.scratch.name)
        if name == "chromium" and not handles:
            flags = [*flags, "--disable-blink-features=FileSystemAccessLocal"]
        start = start_chromium if name == "chromium" else start_firefox
        self.browser = start(self.downloads, flags, preferences or {}, **more)
        self.browser.set_window_size(1280, 860)
        self.browser.set_script_timeout(120)

    def close(self):
        self.browser.quit()
        self.scratch.cleanup()

    def js(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def devtools(self, command, **parameters):
        return self.browser.execute_cdp_cmd(command, parameters)

    def visit(self, address):
        self.browser.get(address)
        self.await_start()

    def reload(self):
        self.browser.refresh()
        self.await_start()

    def await_start(self):
        wait_for(lambda: self.js("return window.rangelab !== undefined"), self.cover)
        self.js("rangelab.recordLandmarks()")
        self.settle()

    def cover(self):
        return self.browser.find_element(By.ID, "cover").text

    def settle(self):
        wait_for(lambda: self.js("return rangelab.isIdle()"), lambda: f"the editor to rest {self.cover()}")

    def landmarks(self):
        return self.js("return rangelab.landmarks()")

    def shows(self, words):
        return any(words in mark["name"] for mark in self.landmarks())

    def await_words(self, words):
        wait_for(lambda: self.shows(words), lambda: f"{words!r} among {[m['name'] for m in self.landmarks()]}")

    def map(self):
        return json.loads(self.js("return rangelab.map()"))

    def range(self):
        return self.js("return rangelab.range()")

    def pixel_of(self, place):
        """`place` is a cell or a landmark's name."""
        if isinstance(place, str):
            marks = self.landmarks()
            named = sorted((mark for mark in marks if mark["name"] == place), key=lambda mark: mark["inPopup"])
            assert named, f"nothing in sight is called {place!r}: {[mark['name'] for mark in marks]}"
            point = named[-1]
        else:
            point = self.js("return rangelab.cell(...arguments)", *place)
        density = self.js("return devicePixelRatio")
        return round(point["x"] / density), round(point["y"] / density)

    def drag_through(self, *pixels):
        actions = ActionBuilder(self.browser, duration=0)
        actions.pointer_action.move_to_location(*pixels[0]).pointer_down()
        for pixel in pixels[1:]:
            actions.pointer_action.move_to_location(*pixel)
        actions.pointer_action.pointer_up()
        actions.perform()
        self.settle()

    def drag(self, *places):
        self.drag_through(*map(self.pixel_of, places))

    def click(self, *places):
        for place in places:
            self.drag(place)

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            keys = [KEYS.get(key, key) for key in shortcut.split("+")]
            actions = ActionBuilder(self.browser)
            for key in keys:
                actions.key_action.key_down(key)
            for key in reversed(keys):
                actions.key_action.key_up(key)
            actions.perform()
            self.settle()

    def type(self, text):
        actions = ActionBuilder(self.browser)
        actions.key_action.send_keys(text)
        actions.perform()
        self.settle()

    def pick(self, *paths):
        """Answers the picker that the editor has just opened."""
        pickers = wait_for(lambda: self.browser.find_elements(By.ID, "picker"), "a picker")
        pickers[0].send_keys("\n".join(map(str, paths)))

    def drop(self, *paths):
        """Chromium only."""
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            self.devtools("Input.dispatchDragEvent", type=kind, x=600, y=400, data=data)

    def await_title(self, title):
        wait_for(lambda: self.browser.title == f"{title} - Rangelab",
                 lambda: f"{title}, not {self.browser.title}: {[m['name'] for m in self.landmarks()]}")
        self.settle()

    def downloaded(self, name):
        file = self.downloads / name
        wait_for(lambda: file.exists() and file.stat().st_size > 0 and not list(self.downloads.glob("*.part")),
                 lambda: f"{name} among {list(self.downloads.iterdir())}")
        return file

    def clipboard(self):
        """What a paste into an ordinary field gives, in another tab."""
        own = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.browser.get("data:text/html,<textarea autofocus></textarea>")
        field = self.browser.find_element(By.TAG_NAME, "textarea")
        field.send_keys(Keys.CONTROL, "v")
        text = field.get_property("value")
        self.browser.close()
        self.browser.switch_to.window(own)
        return text
