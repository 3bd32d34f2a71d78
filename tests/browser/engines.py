"""Chromium, Firefox and WebKit as the system has them, each behind the same few verbs."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.select import Select

from tests.browser import patience

DRIVERS = {"chromium": "chromedriver", "firefox": "geckodriver", "webkit": "WebKitWebDriver"}
# Lists are laid out as they come on the screen, so a scroll moves things for a few frames more.
_SCROLL_UNTIL_STILL = """
    const [node, block, done] = arguments;
    let last, stillFrames = 0;
    (function look() {
        const place = JSON.stringify(node.getBoundingClientRect());
        stillFrames = place === last ? stillFrames + 1 : 0;
        if (stillFrames === 3) return done();
        last = place;
        node.scrollIntoView({block});
        requestAnimationFrame(look);
    })();
"""


def _program(*names):
    """Drivers are always named, or Selenium would fetch its own."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


def _chromium(driver):
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium-browser", "google-chrome")
    for argument in ("--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage"):
        options.add_argument(argument)
    # A page kept alive would hide what the address fails to hold.
    options.add_argument("--disable-back-forward-cache")
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(driver):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def _screen():
    """WebKitGTK cannot run without one."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def started(engine):
    driver = _program(DRIVERS[engine])
    if engine == "webkit":
        with _screen() as display:
            env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield Reader(browser)
    else:
        with (_chromium if engine == "chromium" else _firefox)(driver) as browser:
            yield Reader(browser)


def _watch(look, is_awaited):
    """What `look` gives once that is awaited, or in the end. It may fail while a page is being left."""
    deadline = time.monotonic() + patience.SECONDS
    while time.monotonic() < deadline:
        with suppress(WebDriverException):
            if is_awaited(seen := look()):
                return seen
        time.sleep(0.05)
    return look()


class Reader:
    def __init__(self, browser):
        self.browser = browser
        self.run, self.back, self.reload = browser.execute_script, browser.back, browser.refresh
        browser.set_window_size(1100, 800)

    def open(self, address):
        # As when someone else opens a shared link: the last page's history does not help.
        self.browser.get("about:blank")
        self.browser.get(address)

    @property
    def address(self):
        return self.run("return location.href")

    def sees(self, look, expected):
        """Wait until `look`, a selector or a function, gives what is expected."""
        seen = _watch(look if callable(look) else lambda: self.texts(look), lambda seen: seen == expected)
        assert seen == expected

    def texts(self, selector):
        """Of the elements that are shown, with white space made plain."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter(node => node.checkVisibility())
            .map(node => node.textContent.replace(/\\s+/g, " ").trim())"""
        return self._read(script, selector)

    def find(self, selector, text=""):
        script = """return [...document.querySelectorAll(arguments[0])]
            .find(node => node.checkVisibility() && node.textContent.includes(arguments[1]))"""
        return self._read(script, selector, text)

    def click(self, selector, text=""):
        node = self.find(selector, text)
        self.browser.execute_async_script(_SCROLL_UNTIL_STILL, node, "nearest")
        node.click()

    def control(self, label):
        return self.find(f'[aria-label="{label}"]')

    def type(self, label, text):
        field = self.control(label)
        self.run("arguments[0].value = ''", field)
        field.send_keys(text)

    def choose(self, label, option):
        Select(self.control(label)).select_by_visible_text(option)

    def chosen(self, label):
        script = "return arguments[0].selectedOptions?.[0].text ?? arguments[0].value"
        return self.run(script, self.control(label))

    def scroll_to(self, node, past):
        """Then wait for the address to name a place past that one."""
        self.browser.execute_async_script(_SCROLL_UNTIL_STILL, node, "start")
        self.sees(lambda: self.run("return +new URLSearchParams(location.search).get('at')") > past, True)

    def is_in_window(self, selector, text):
        script = (
            "const at = arguments[0].getBoundingClientRect(); return at.bottom > 0 && at.top < innerHeight"
        )
        return self.run(script, self.find(selector, text))

    def _read(self, script, *arguments):
        """Its first answer on a page whose own scripts have run, which a driver does not always wait for."""
        script = f"if (document.readyState === 'complete') {script}"
        answer = _watch(lambda: self.run(script, *arguments), lambda answer: answer is not None)
        assert answer is not None, arguments
        return answer
