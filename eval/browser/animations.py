"""Stop a page's timed animations as they start, so that a check can inspect any moment on a machine of any speed."""

from collections.abc import Iterator
from contextlib import contextmanager

from .page import Page

# `getAnimations` flushes styles, so each animation is caught before its first frame.
HOLD = """{
const held = window.heldAnimations = new Set();
(function hold() {
  if (window.heldAnimations !== held) return;
  for (const animation of document.getAnimations()) {
    if (animation.timeline !== document.timeline || held.has(animation)) continue;
    animation.pause();
    held.add(animation);
  }
  requestAnimationFrame(hold);
})();
}"""
PAUSED = "document.getAnimations().filter(animation => animation.playState === 'paused')"


def seek(page: Page, fraction: float) -> None:
    """Wait for a held animation, then move all of them to `fraction` of their own length."""
    page.until(f"{PAUSED}.length")
    page.frames()
    page.run(f"for (const a of {PAUSED}) a.currentTime = a.effect.getComputedTiming().endTime * args[0];", fraction)
    page.frames()


def release(page: Page) -> None:
    page.run(f"window.heldAnimations = null; for (const animation of {PAUSED}) animation.finish();")
    page.frames()


@contextmanager
def held(page: Page) -> Iterator[None]:
    """Animations that start inside the block stay paused, and finish when it ends."""
    page.run(HOLD)
    yield
    release(page)


def prefer_reduced_motion(page: Page) -> None:
    """Chromium only."""
    page.cdp("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
