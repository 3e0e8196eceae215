"""Measures the built site in Chromium: its first load, and how long win rates and a heat map hold the page."""

import statistics

from playwright.sync_api import Browser
from site_rig import Visitor, chromium, first_load_bytes, served

RUNS = 5
# An ally of Goblin Court, and the cells that it is dragged over, at 1280×720.
ALLY, CELLS = (448, 290), [(356, 290), (356, 190), (266, 190), (448, 390), (540, 390)]
# Browsers report only the tasks that take over 50 ms.
WATCH = """
globalThis.held = [];
new PerformanceObserver((tasks) => held.push(...tasks.getEntries().map((it) => it.duration))).observe({ type: "longtask" });
"""


def longest_task(visitor: Visitor) -> float:
    """Since this was last asked."""
    return float(visitor.page.evaluate("Math.max(0, ...held.splice(0))"))


def visit(browser: Browser, address: str) -> dict[str, float]:
    with browser.new_context() as context:
        context.add_init_script(WATCH)
        visitor = Visitor(context, address)
        page = visitor.page
        times = {"first frame": page.evaluate("performance.getEntriesByName('first frame')[0].startTime")}
        longest_task(visitor)
        visitor.command("Open the Sample")
        page.wait_for_timeout(3000)
        times["longest task, opening the sample"] = longest_task(visitor)
        visitor.go("Goblin Court")
        page.wait_for_timeout(8000)
        times["longest task, opening a fight and its win rates"] = longest_task(visitor)
        page.mouse.move(*ALLY)
        page.mouse.down()
        for cell in CELLS:
            page.mouse.move(*cell, steps=5)
            page.wait_for_timeout(1000)
        times["longest task, heat map"] = longest_task(visitor)
        return times


def main() -> None:
    print(f"first load: {first_load_bytes():,} bytes")
    with served() as address, chromium() as browser:
        visits = [visit(browser, address) for _ in range(RUNS)]
    for what in visits[0]:
        times = [it[what] for it in visits]
        print(f"{what}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")


if __name__ == "__main__":
    main()
