"""Times the demo's start, a turn and a page load: `python -m benchmarks.chat`."""

import asyncio
import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.async_api import async_playwright

from tests.browser.conftest import QUIET
from tests.support.chat_client import ChatBrowser
from tests.support.server import DemoServer

QUESTIONS = ["Where is order 101?", "How long does shipping take?", "Cancel order 103"] * 10
DOWNLOADED = "performance.getEntriesByType('resource').reduce((n, r) => n + r.transferSize, 0)"


async def milliseconds(work):
    started = time.perf_counter()
    await work
    return (time.perf_counter() - started) * 1000


def report(name, times):
    print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


async def load(page):
    await page.goto("/chat/")
    await page.wait_for_function("document.querySelector('.ready .choice')", polling=10)


async def measure(server):
    await server.stop()
    report("Second start", [await milliseconds(server.start())])
    browser = ChatBrowser(server.url)
    tab = await browser.arrive("alice.smith")
    report("Turn", [await milliseconds(tab.say(question)) for question in QUESTIONS])
    await browser.close()
    async with async_playwright() as playwright:
        path = shutil.which("chromium")
        chromium = await playwright.chromium.launch(executable_path=path, args=QUIET)
        first, again = [], []
        for _ in range(5):
            page = await chromium.new_page(base_url=server.url)
            first.append(await milliseconds(load(page)))
            downloaded = await page.evaluate(DOWNLOADED)
            again.append(await milliseconds(load(page)))
            await page.close()
    report(f"First load ({downloaded / 1e6:.2f} MB)", first)
    report("Cached load", again)
    print(f"Load average: {os.getloadavg()[0]:.1f}")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        server = DemoServer(Path(folder))
        try:
            await server.start()
            await measure(server)
        finally:
            await server.stop()


if __name__ == "__main__":
    asyncio.run(main())
