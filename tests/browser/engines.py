"""Chromium, Firefox and WebKit as the system has them, each behind the same few verbs."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

DRIVERS = {"chromium": "chromedriver", "firefox": "geckodriver", "webkit": "WebKitWebDriver"}
_PATIENCE_SECONDS = 20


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
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                seen = look() if callable(look) else self.texts(look)
            except WebDriverException as error:
                seen = error
            if seen == expected or time.monotonic() > deadline:
                break
            time.sleep(0.05)
        assert seen == expected

    def texts(self, selector):
        """Of the elements that are shown, with white space made plain."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter(node => node.checkVisibility())
            .map(node => node.textContent.replace(/\\s+/g, " ").trim())"""
        return self.run(script, selector)

    def find(self, selector, text=""):
        script = """return [...document.querySelectorAll(arguments[0])]
            .find(node => node.checkVisibility() && node.textContent.includes(arguments[1])) ?? null"""
        self.sees(lambda: self.run(script, selector, text) is not None, True)
        return self.run(script, selector, text)

    def click(self, selector, text=""):
        node = self.find(selector, text)
        self.run("arguments[0].scrollIntoView({block: 'nearest'})", node)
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
        node = self.browser.find_element(By.CSS_SELECTOR, f'[aria-label="{label}"]')
        return self.run("return arguments[0].selectedOptions?.[0].text ?? arguments[0].value", node)

    def scroll_to(self, node, past):
        """Then wait for the address to name a place past that one."""
        self.run("arguments[0].scrollIntoView()", node)
        self.sees(lambda: self.run("return +new URLSearchParams(location.search).get('at')") > past, True)

    def is_in_window(self, selector, text):
        script = (
            "const at = arguments[0].getBoundingClientRect(); return at.bottom > 0 && at.top < innerHeight"
        )
        return self.run(script, self.find(selector, text))
