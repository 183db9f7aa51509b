"""The console in a real browser: the chromium on PATH."""

import shutil
import signal
import time

import pytest
import watched
from playwright.async_api import async_playwright, expect
from programs import required
from watched import PASSWORD, SETTINGS, STAFF

from bela.engine.state import journal
from bela.gateway.testing import ServeProcess, staged

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
MARKUP = "<img src=x onerror=\"document.title='run'\"><b>bold</b>"

expect.set_options(timeout=30_000)


@pytest.fixture
async def page():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=required(CHROMIUM, "Chromium"), args=QUIET)
        page = await browser.new_page(
            viewport={"width": 360, "height": 740}, http_credentials={"username": "admin", "password": PASSWORD}
        )
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        yield page
        await browser.close()
        assert errors == []


async def opened(page, stage):
    await page.goto(f"{stage.url}/console")
    await expect(page.locator("#connection")).to_have_text("Connected")


async def test_everything_shows_live_as_text_and_fits_a_phone(page):
    async with staged(watched.app, STAFF, settings=SETTINGS) as stage:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        await opened(page, stage)
        await stage.ask("ship 2 apples")
        await expect(page.locator("#feed li").first).to_contain_text("Ship 2 × Apples")
        for text in "restock pears", "refund 5", "wire 7", f"label {MARKUP}", MARKUP, "w" * 900:
            await stage.ask(text, "telegram:7002")
        await expect(page.locator("#feed .step")).to_have_count(2)
        await expect(page.locator("#feed").get_by_text(MARKUP, exact=True)).to_be_visible()
        await expect(page.locator("#waiting li")).to_contain_text(["Wire 7", "Refund 5"])
        await expect(page.locator("#charts strong").first).to_have_text("6")
        await expect(page.locator("#readiness li")).to_have_count(5)
        await expect(page.locator("#routines .box")).to_contain_text(["ship", "label"])
        await expect(page.locator("#routines pre")).to_contain_text("restock {")

        await page.locator("#misses").get_by_text(MARKUP).click()
        await expect(page.locator("#trial")).to_contain_text("none understood it")
        await page.get_by_label("Message").fill(f"label {MARKUP}")
        await page.get_by_role("button", name="Try", exact=True).click()
        await expect(page.locator("#trial dl")).to_contain_text(MARKUP)

        assert await page.locator("main img").count() == 0 and await page.title() == "depot · Bela"
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        assert all(url.startswith(stage.url) for url in asked)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
async def test_a_restart_loses_and_doubles_no_event(page, how):
    async with staged(watched.__file__, STAFF, processes=2, settings=SETTINGS) as stage:
        survivor, watched_one = stage.processes
        await opened(page, stage)
        await stage.ask("label before")
        await expect(page.locator("#feed")).to_contain_text("label before")
        await watched_one.stop(how)
        await expect(page.locator("#connection")).to_have_text("Reconnecting")
        stage.point_at(survivor.url)
        for number in range(60):  # more than a new console would be sent
            await stage.store.commit([journal.Entry(time.time(), "executed", text=f"meanwhile {number}").append()])
        await stage.ask("label between")
        port = watched_one.url.rpartition(":")[2]
        again = await ServeProcess.start("-m", "bela.gateway", "serve", watched.__file__, "--port", port)
        try:
            await expect(page.locator("#feed")).to_contain_text("label between")
            await stage.ask("label after")
            await expect(page.locator("#feed")).to_contain_text("label after")
        finally:
            await again.stop(signal.SIGKILL)
        shown = await page.locator("#feed li").evaluate_all("rows => rows.map(row => +row.dataset.seq)")
        assert shown[::-1] == [seq for seq, _ in await journal.read(stage.store, before=shown[0] + 1)]
