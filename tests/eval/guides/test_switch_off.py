"""Taking a feature away from a browser."""

from contextlib import closing

import pytest

from eval.browser.page import Page
from eval.browser.server import Site, serve
from eval.guides.prove import Browser
from eval.guides.switch_off import switch_off

pytestmark = pytest.mark.slow
CHECKBOX = """<!doctype html><head></head><input type="checkbox">
<script>let heard = false; document.addEventListener('change', () => heard = true)</script>"""


@pytest.mark.parametrize(("key", "heard"), [("api.CookieStore", True), ("api.HTMLElement.change_event", False)])
def test_an_event_goes_only_from_the_interface_that_lost_it(key, heard):
    with closing(Browser("chromium")) as browser, serve(switch_off(Site({"/": CHECKBOX}, {}), [key])) as server:
        page = Page(browser.open({}), "chromium", server.origin)
        page.goto()
        page.click("input")
        assert page.js("heard") is heard
