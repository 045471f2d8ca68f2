"""Start Chromium, Firefox or WebKit under Selenium, with fake devices and no route beyond loopback."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from pyvirtualdisplay.display import Display
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from skill.errors import SkillError

ENGINES = ("chromium", "firefox", "webkit")
PROGRAMS = {
    "chromium": (("chromium", "chromium-browser", "google-chrome"), ("chromedriver",)),
    "firefox": (("firefox-esr", "firefox"), ("geckodriver",)),
    "webkit": (("MiniBrowser",), ("WebKitWebDriver",), ("Xvfb",)),
}
WINDOW = (1000, 800)
CHROMIUM_FLAGS = (
    "--headless",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.0.0.1",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    # Headless Chromium otherwise reports a device with no pointer, and `@media (hover)` never matches.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
)
FIREFOX_PREFS: dict[str, str | int | bool] = {
    "network.dns.forceResolve": "127.0.0.1",
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    "ui.primaryPointerCapabilities": 6,  # a fine pointer that hovers
    "ui.allPointerCapabilities": 6,
    "browser.download.folderList": 2,
}


def locate(engine: str) -> list[str]:
    """The paths of the engine's browser and driver. The error names whatever is missing."""
    # Debian keeps MiniBrowser off the PATH.
    path = os.pathsep.join([os.environ["PATH"], *map(str, sorted(Path("/usr/lib").glob("*/webkit2gtk-*")))])
    found = [next(filter(None, (shutil.which(name, path=path) for name in names)), "") for names in PROGRAMS[engine]]
    if missing := [names[0] for names, program in zip(PROGRAMS[engine], found, strict=True) if not program]:
        raise SkillError(f"{engine} is missing: no {' or '.join(missing)} on PATH. See CONTRIBUTING.md.")
    return found


@contextmanager
def launch(
    engine: str,
    flags: Sequence[str] = (),
    prefs: Mapping[str, str | int | bool] | None = None,
    downloads: Path | None = None,
) -> Iterator[WebDriver]:
    """`flags` go to Chromium and `prefs` to Firefox. Those two save downloads in `downloads`."""
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    binary, driver_path, *_ = locate(engine)
    driver: WebDriver
    with ExitStack() as stack:
        if engine == "chromium":
            chromium = webdriver.ChromeOptions()
            chromium.binary_location = binary
            as_root = hasattr(os, "geteuid") and os.geteuid() == 0
            for flag in (*CHROMIUM_FLAGS, *flags, *(["--no-sandbox"] if as_root else [])):
                chromium.add_argument(flag)
            if downloads:
                chromium.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
            driver = webdriver.Chrome(chromium, webdriver.ChromeService(driver_path))
        elif engine == "firefox":
            firefox = webdriver.FirefoxOptions()
            firefox.binary_location = binary
            firefox.add_argument("-headless")
            for name, value in {**FIREFOX_PREFS, "browser.download.dir": str(downloads or ""), **(prefs or {})}.items():
                firefox.set_preference(name, value)
            driver = webdriver.Firefox(firefox, webdriver.FirefoxService(driver_path))
        else:
            display = stack.enter_context(Display(size=(1400, 1000), manage_global_env=False))
            webkit = webdriver.WebKitGTKOptions()
            webkit.binary_location = binary
            webkit.add_argument("--automation")
            environment = {**display.env(), "NO_AT_BRIDGE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
            driver = webdriver.WebKitGTK(webkit, webdriver.WebKitGTKService(driver_path, env=environment))
        stack.callback(driver.quit)
        driver.set_page_load_timeout(30)
        driver.set_script_timeout(30)
        driver.set_window_size(*WINDOW)
        yield driver
