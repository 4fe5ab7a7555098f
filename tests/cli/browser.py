"""Opens the page of a game in a browser, and uses it as a reader would."""

import os
import shutil
import warnings
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By

from support import BUILD, ProgramTest, wait_until

# The cat wins in 16 plies, and the mouse in 17.
CAT_IN_16 = "[[5],[4,6,7],[4,7],[4,5,6],[1,2,3],[0,3,7],[1,3,7],[1,2,5,6]]"
LONG = "[[2,4,7],[3,4,5,6],[0,3,4,5],[1,2,6,7],[0,1,2,5,7],[1,2,4,6],[1,3,5,7],[0,3,4,6]]"
GECKODRIVER = shutil.which("geckodriver", path=f"{BUILD}/../tools/bin:{os.environ['PATH']}")


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = (
        "headless window-size=1200,900 disable-dev-shm-usage disable-gpu disable-quic no-first-run "
        "disable-background-networking disable-component-update disable-sync "
        "force-prefers-reduced-motion"
    )
    for flag in flags.split() + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    return webdriver.Chrome(service=service, options=options)


def firefox(*arguments):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    for argument in ("-headless", *arguments):
        options.add_argument(argument)
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.firefox.service.Service(GECKODRIVER, log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


def webkit():
    """It needs a display."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # of Selenium's own arguments
        browser = webdriver.WebKitGTK(shutil.which("WebKitWebDriver"), options=options)
    browser.set_window_size(1200, 900)
    return browser


class PageTest(ProgramTest):
    start_browser = staticmethod(chromium)

    @classmethod
    def setUpClass(cls):
        cls.browser = cls.start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        if self.start_browser is chromium:  # the others have no such log
            self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, *words, text=""):
        answer = self.answer("explain", *words, "--html", "page.html", text=text)
        self.visit(Path("page.html").resolve().as_uri())
        return answer

    def visit(self, address):
        self.browser.get("about:blank")
        self.browser.get(address)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)"
        return self.browser.execute_script(script, selector)

    def shown(self, selector):
        return self.all(selector)[0].text

    def ply(self):
        return int(self.texts("#ply-count")[0].split()[0])

    def click(self, selector):
        self.all(selector)[0].click()

    def pointer(self):
        return ActionChains(self.browser, duration=0)

    def click_on(self, element, right=0, down=0):
        """Whatever lies on top gets the click."""
        self.pointer().move_to_element_with_offset(element, right, down).click().perform()

    def click_node(self, number):
        self.click_on(self.all(".node circle")[number], 0, 4)

    def move_button(self, action):
        return self.all("#moves button")[self.texts("#moves span:first-child").index(action)]

    def press(self, *keys):
        self.pointer().send_keys(*keys).perform()

    def wait_for_ply(self, ply):
        wait_until(lambda: self.ply() == ply)

    def click_spot(self, number):
        """At the middle of a node or a cell, wherever the picture has it."""
        place = """const layout = JSON.parse(document.getElementById("data").textContent).layout;
            const [x, y] = layout.spots[arguments[0]], picture = document.getElementById("picture");
            const point = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM());
            picture.dispatchEvent(new MouseEvent("click", {clientX: point.x, clientY: point.y}));"""
        self.browser.execute_script(place, number)

    def is_on_screen(self, selector):
        box = self.box(self.all(selector)[0])
        height = self.browser.execute_script("return innerHeight")
        return box["top"] >= 0 and box["bottom"] <= height + 1

    def on_a_phone(self, width=360, height=700):
        phone = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})

    def box(self, element):
        return self.browser.execute_script("return arguments[0].getBoundingClientRect()", element)
