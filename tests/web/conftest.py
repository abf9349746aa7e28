import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright
from web.serving import Stoppable, running
from web.tabs import PATIENCE, Tab

from sheetpress.web.app import create_app

QUIET = (
    "--disable-background-networking --disable-component-update --disable-sync --no-first-run --disable-quic"
)


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium")):
        refuse = pytest.fail if os.environ.get("SHEETPRESS_REQUIRE_BROWSER") == "1" else pytest.skip
        refuse("The browser tests did not run: chromium is not installed.")
    expect.set_options(timeout=PATIENCE)
    flags = [*QUIET.split(), *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="session")
def address(browser):
    with running() as address:
        yield address


@pytest.fixture
def stoppable():
    with closing(Stoppable()) as server:
        yield server


@pytest.fixture
def visit(browser, address):
    """Open tabs of one browser. A script error, or a request to anywhere else, fails the test."""
    context, faults = browser.new_context(viewport={"width": 1440, "height": 900}), []
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))

    def visit(query="game=droids&seed=c", at=address):
        tab = Tab(context.new_page())
        tab.page.goto(f"{at}?{query}")
        return tab.settled()

    yield visit
    context.close()
    assert faults == []
