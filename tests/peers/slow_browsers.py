"""The built site in Firefox and WebKit, which only WebDriver can drive."""

import json
import os
import shutil
import subprocess
import time
import zipfile
from base64 import b64decode
from contextlib import contextmanager
from io import BytesIO

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait
from site_rig import served

MOD = {
    "halfgrid.json": '{ "package": { "id": "imps", "version": "1.0.0" }, "lints": { "unused": "allow" } }',
    "units.json": '{ "units": { "imp": { "hp": 30, "sped": 90 } } }',
}
DROP = """
const dataTransfer = new DataTransfer();
for (const [name, text] of Object.entries(arguments[0])) dataTransfer.items.add(new File([text], name));
document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
"""
# WebDriver can read neither the clipboard nor a download, so the page keeps both where it can.
EAVESDROP = """
navigator.clipboard.writeText = async (text) => { window.copied = text; };
HTMLAnchorElement.prototype.click = () => {};
URL.createObjectURL = (blob) => {
  const reader = new FileReader();
  reader.onload = () => { window.downloaded = reader.result; };
  reader.readAsDataURL(blob);
  return "";
};
"""


@pytest.fixture(scope="module", autouse=True)
def display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE) as server:
        os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        yield
        server.terminate()


@pytest.fixture(scope="module")
def address():
    with served() as address:
        yield address


def firefox(blocks_storage):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("webgl.force-enabled", True)
    options.set_preference("network.cookie.cookieBehavior", 2 if blocks_storage else 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, expression):
        return WebDriverWait(self.driver, 90).until(lambda it: it.execute_script(f"return {expression}"))

    def visit(self, address):
        self.driver.get(address)
        self.wait("document.querySelector('main').hidden")
        self.driver.execute_script(EAVESDROP)

    def drop(self, files):
        self.driver.execute_script(DROP, files)
        self.wait("document.title.startsWith('imps')")

    def command(self, name):
        for keys in (lambda it: it.key_down(Keys.CONTROL).send_keys("k").key_up(Keys.CONTROL), lambda it: it.send_keys(name)):
            keys(ActionChains(self.driver)).perform()
            time.sleep(1.5)
        ActionChains(self.driver).send_keys(Keys.ENTER).perform()
        time.sleep(1.5)

    def report(self):
        self.driver.execute_script("window.copied = null")
        self.command("copy report")
        return self.wait("window.copied")

    def downloaded_imp(self):
        self.command("download the project")
        files = zipfile.ZipFile(BytesIO(b64decode(self.wait("window.downloaded").split(",")[1])))
        return json.loads(files.read("units.json"))["units"]["imp"]


@contextmanager
def visiting(driver, address):
    with driver:
        visitor = Visitor(driver)
        visitor.visit(address)
        yield visitor


@pytest.mark.parametrize("start", [lambda: firefox(False), webkit], ids=["firefox", "webkit"])
def test_a_dropped_mod_is_checked_mended_kept_and_downloaded(start, address):
    with visiting(start(), address) as visitor:
        visitor.drop(MOD)
        assert "error[unknown-field]" in visitor.report()
        visitor.command("apply the safe fixes")
        visitor.visit(address)
        assert "0 errors" in visitor.report()
        assert visitor.downloaded_imp() == {"hp": 30, "speed": 90}


def test_firefox_with_storage_blocked_still_checks_and_downloads(address):
    with visiting(firefox(True), address) as visitor:
        visitor.drop(MOD)
        assert visitor.downloaded_imp() == {"hp": 30, "sped": 90}
