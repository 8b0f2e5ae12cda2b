"""One server and one browser. A console error, or a request to anywhere else, fails the test."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.conftest import api  # noqa: F401  (a fixture, here on this package's server)
from tests.service.harness import PATIENCE, Server
from tests.web.visitor import Visitor

# Chromium draws its address bar's menus as pages, at a cost in every window. This list replaces
# Playwright's own, so it repeats those that keep the browser steady and off the network.
UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI
    SpareRendererForSitePerProcess AimEnabled DestroyProfileOnBrowserClose HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
"""
FLAGS = ["--disable-gpu", f"--disable-features={','.join(UNWANTED.split())}"]


@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web"), "--workers", "1") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens an address in a browser that has never been here, with a client's key or with none."""
    visitors = []

    def opened(address, client=None, **options):
        visitors.append(Visitor(browser, server, client, **options))
        return visitors[-1].go(address)

    yield opened
    for visitor in visitors:
        visitor.page.context.close()
    for visitor in visitors:
        assert visitor.errors == []
        for url in visitor.asked:
            assert url.startswith((server.url, "data:", "blob:"))
            assert "riotact_" not in url.partition("#")[0], "a secret is in an address"
