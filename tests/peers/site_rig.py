"""The site on a host of our own, in a subfolder, and a visitor with Chromium."""

import functools
import http.server
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright
from rig import BUILT

SITE = BUILT.parent / "site"
FOLDER = "/studio/tools/"
QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
DRAWING = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]


def first_load_bytes() -> int:
    """The fonts are in a folder of their own, and are fetched only when needed."""
    return sum(it.stat().st_size for it in SITE.iterdir() if it.is_file())


class Host(http.server.SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        """Any folder of the studio's has the site, as on a host that gives each upload a new path."""
        inside = re.fullmatch(r"/studio/[^/]+(/.*)", path)
        return super().translate_path(inside[1]) if inside else ""

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def served() -> Iterator[str]:
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Host, directory=str(SITE))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{FOLDER}"
        server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET + DRAWING)


class Visitor:
    def __init__(self, context: BrowserContext, address: str, waits: bool = True) -> None:
        self.page = context.new_page()
        self.fetched: list[str] = []
        self.errors: list[str] = []
        self.page.on("request", lambda it: self.fetched.append(it.url))
        self.page.on("pageerror", lambda it: self.errors.append(str(it)))
        self.page.goto(address)
        if waits:
            self.wait_for_editor()

    def wait_for_editor(self) -> None:
        self.page.wait_for_selector("main", state="hidden", timeout=60_000)
        self.settle()

    def settle(self) -> None:
        self.page.evaluate("async () => { for (let i = 0; i < 6; i++) await new Promise(requestAnimationFrame); }")
        self.page.wait_for_timeout(150)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def find(self, shortcut: str, words: str) -> None:
        self.press(shortcut)
        self.page.keyboard.insert_text(words)
        self.settle()
        self.press("Enter")

    def command(self, name: str) -> None:
        self.find("Control+k", name)

    def go(self, name: str) -> None:
        self.find("Control+p", name)

    def click(self, x: int, y: int) -> None:
        self.page.mouse.move(x, y)
        self.settle()
        self.page.mouse.click(x, y)
        self.settle()

    def drop(self, *paths: Path) -> None:
        """As from a file manager, so that folders arrive as folders."""
        session = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": [str(it) for it in paths], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 300, "data": data})
        self.page.wait_for_timeout(1000)
        self.settle()

    def download(self, command: str, folder: Path) -> Path:
        with self.page.expect_download() as coming:
            self.command(command)
        coming.value.save_as(folder / coming.value.suggested_filename)
        return folder / coming.value.suggested_filename

    def copied(self) -> str:
        return str(self.page.evaluate("navigator.clipboard.readText()"))

    def problems(self) -> list[str]:
        self.command("Copy Report")
        assert "checked" in self.copied()
        return re.findall(r"^\S+:\d+:\d+: .*", self.copied(), re.MULTILINE)
