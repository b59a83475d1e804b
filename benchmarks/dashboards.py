"""Time the building of a home's dashboards, and the opening of each page in headless Chromium.

python benchmarks/dashboards.py HOME

A page is usable once its text, tables and menus are up. Its charts follow, from the top down.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from cognipair_dashboards import build_site
from cognipair_dashboards.pages import PAGES

BUILD_SECONDS, USABLE_SECONDS = 10, 2
QUIET = ("background-networking", "component-update", "sync", "quic")
# The page's own clock, so that Playwright's round trips are not counted.
STOPWATCH = """
window.seconds = {};
new MutationObserver(() => {
  const stages = {usable: "#content > *", first: ".plot .main-svg", ready: "[data-state=ready]"};
  for (const [stage, selector] of Object.entries(stages)) {
    if (!(stage in seconds) && document.querySelector(selector)) seconds[stage] = performance.now() / 1000;
  }
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]});
"""


def time_pages(site: Path, chromium: str) -> float:
    """Open each page in a fresh browser context. Returns the slowest time to be usable."""
    # The explorer's largest wave of the largest run is its worst case.
    largest = max(site.glob("data/*/wave-*-talk.js"), key=lambda path: path.stat().st_size)
    address = f"#run={largest.parent.name}&wave={largest.name.split('-')[1]}"
    slowest = 0.0
    with sync_playwright() as playwright:
        flags = [*(f"--disable-{feature}" for feature in QUIET), "--no-first-run"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        print(f"{'Page':20}{'Usable':>8}{'First chart':>13}{'All charts':>12}")
        # A scenario that was never run has no page.
        for page in (page for page in PAGES if (site / f"{page.slug}.html").exists()):
            tab = browser.new_page(viewport={"width": 1440, "height": 900})
            tab.add_init_script(STOPWATCH)
            tab.goto((site / f"{page.slug}.html").as_uri() + address)
            tab.wait_for_selector("[data-state=ready]")
            seconds = tab.evaluate("seconds")
            first = seconds.get("first", seconds["ready"])
            print(f"{page.title:20}{seconds['usable']:8.2f}{first:13.2f}{seconds['ready']:12.2f}")
            slowest = max(slowest, seconds["usable"])
            tab.close()
    return slowest


def main(home: Path) -> int:
    if not (chromium := shutil.which("chromium")):
        sys.exit("This needs chromium on PATH.")
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder)
        started, cpu_started = time.perf_counter(), time.process_time()
        build_site(home / "warehouse.duckdb", site)
        seconds, cpu = time.perf_counter() - started, time.process_time() - cpu_started
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        runs = len(list((site / "data").iterdir()))
        print(
            f"{runs} runs: {seconds:.1f} s (target {BUILD_SECONDS} for two), "
            f"{cpu:.1f} s of CPU, {size / 1e6:.0f} MB"
        )
        slowest = time_pages(site, chromium)
    return int((runs <= 2 and seconds > BUILD_SECONDS) or slowest > USABLE_SECONDS)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not (Path(sys.argv[1]) / "warehouse.duckdb").is_file():
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1])))
