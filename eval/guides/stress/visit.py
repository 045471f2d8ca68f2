"""Load an example in one setting, use its controls, and bring back what happened."""

import json
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from selenium.webdriver import Keys
from selenium.webdriver.remote.webdriver import WebDriver

from build.corpus.guides import Guide
from build.corpus.markdown import CodeBlock
from eval.browser.page import Page
from eval.browser.server import Site, serve

from ..assemble import assemble
from ..prove import load_check
from ..switch_off import switch_off
from .copies import Copies

PROBE_FILES = ("watch.js", "look.js", "host.js", "exercise.js", "keyboard.js")
MAX_TABS = 12
BLOCKING_POLICY = re.compile("Content-Security-Policy|Integrity-Policy", re.I)
BASE_STYLES = "[data-copy] { display: contents; } * { interest-delay: 0s !important; }"
# Far enough that a popup at the wrong copy can't pass for one at the right copy.
SPACER = '<form id="radios" data-spacer style="block-size: 200px"></form>'


@dataclass(frozen=True)
class Setting:
    """How a page differs from the example's own."""

    second_copy: str = ""  # "at load", and then the first is tested, or "late", and then the second is
    size: tuple[int, int] = (1000, 700)
    media: tuple[tuple[str, str], ...] = ()
    styles: str = ""  # they come before the example's
    rtl: bool = False
    without: tuple[str, ...] = ()  # compatibility keys
    additions: bool = False
    replies: str = ""  # "error", "offline", "no content" or "no rows"
    release: str = ""  # replies are held to the end, and then come "in order" or "reversed"
    impatient: bool = False  # each button is pressed twice
    exercise: bool = True
    keyboard: bool = False
    measures: tuple[str, ...] = ()  # functions in probe/look.js and probe/host.js


@dataclass
class Step:
    """The page after one control was used."""

    control: str
    text: list[str]
    requests: list[str]
    unsafe_requests: list[str]  # those that must not be sent twice
    controls: list[str]
    hidden_controls: list[str]
    popups: list[dict[str, Any]]


@dataclass
class Visit:
    steps: list[Step]
    errors: list[str]
    found: dict[str, list[str]] = field(default_factory=dict)  # by measure


@cache
def probe_source() -> str:
    return "\n".join(Path(__file__).with_name("probe").joinpath(name).read_text("utf-8") for name in PROBE_FILES)


def is_fragment(guide: Guide) -> bool:
    return not Copies.of(guide.code).markup.lstrip().lower().startswith("<!doctype")


def blocks_for(guide: Guide, setting: Setting) -> list[CodeBlock]:
    copies = Copies.of(guide.code)
    markup = f'<div data-copy="1">{copies.markup}</div>' if is_fragment(guide) else copies.markup
    styles, script = copies.styles, "\n".join(copies.scripts)
    files = [block for block in guide.code if block.name or block.language not in ("html", "css", "js")]
    if setting.second_copy:
        styles, script = copies.shared_styles(), copies.script(1)
        files += [CodeBlock("js", "copy2.js", copies.script(2), 0)]
        if setting.second_copy == "late":
            # The markup travels as a file, so that a feature is switched off in it too.
            files += [CodeBlock("txt", "copy2.txt", copies.second_markup(), 0)]
            markup += f'{SPACER}<div data-copy="2"></div>'
        else:
            markup += f'{SPACER}<div data-copy="2">{copies.second_markup()}</div>'
            markup += '<script type="module" src="/copy2.js"></script>'
    # In a layer, the page's styles give way to the example's, as those of a reset do.
    head = f"<style>@layer page {{ {BASE_STYLES} {setting.styles} }}</style>"
    page = [("html", "head", head), ("html", "", markup), ("css", "", styles), ("js", "", script)]
    return [CodeBlock(*block, 0) for block in page] + files


def site_for(guide: Guide, setting: Setting, quiet_ms: int) -> Site:
    site = assemble(blocks_for(guide, setting))
    # A policy would block the styles and scripts that make the setting.
    site.headers = {name: value for name, value in site.headers.items() if not BLOCKING_POLICY.match(name)}
    if setting.rtl:
        site.files["/"] = site.files["/"].replace("<html", '<html dir="rtl"', 1)
    if setting.without:
        site = switch_off(site, setting.without)
    late = site.files.get("/copy2.txt", "")
    settings = json.dumps({**vars(setting), "late": late, "copy": 2 if late else 1, "quiet": quiet_ms})
    site.prelude = f"{{ const settings = {settings};\n{probe_source()} }}\n{site.prelude}"
    return site


def keyboard_faults(page: Page) -> list[str]:
    if stops := page.js("__probe.startTabbing()"):
        page.actions().send_keys(Keys.TAB * min(stops, MAX_TABS)).perform()
    if items := page.js("await __probe.openMenu()"):
        page.actions().send_keys(Keys.ARROW_DOWN * items).perform()
    return list(page.js("__probe.keyboardFaults()"))


def visit(guide: Guide, setting: Setting, driver: WebDriver, quiet_ms: int) -> Visit:
    """A step ends once the page has been still for `quiet_ms`."""
    check = load_check(guide)
    with serve(site_for(guide, setting, quiet_ms), check.get("ROUTES", ())) as server:
        page = Page(driver, "chromium", server.origin)
        width, height = setting.size
        page.cdp("Network.clearBrowserCookies")  # unlike storage, they are shared by every port
        page.cdp("Emulation.setFocusEmulationEnabled", enabled=True)
        page.cdp("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        page.cdp("Emulation.setEmulatedMedia", features=[{"name": n, "value": value} for n, value in setting.media])
        if "prepare" in check:
            check["prepare"](page)
        page.goto()
        seen = page.js("await __probe.exercise()")
        if setting.keyboard:
            seen["found"]["keyboard"] = keyboard_faults(page)
    return Visit([Step(**step) for step in seen["steps"]], seen["errors"], seen["found"])
