"""Read what a page really paints, for checks of colour, clipping and text metrics."""

from PIL import Image

from .page import Page

Rgb = tuple[int, ...]
WHITE = (255, 255, 255)
TO_SRGB = """
const context = new OffscreenCanvas(1, 1).getContext('2d');
context.fillStyle = args[0];
context.fillRect(0, 0, 1, 1);
return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
"""


def painted(page: Page, selector: str, margin: int = 0) -> Image.Image:
    """An element's box, cut from the viewport: WebKit's element screenshots leave out what is behind it."""
    page.frames()
    box = page.rect(selector)
    left, top, right, bottom = (round(box[side]) for side in ("left", "top", "right", "bottom"))
    return page.screenshot().crop((left - margin, top - margin, right + margin, bottom + margin))


def pixel(image: Image.Image, x: float, y: float) -> Rgb:
    colour = image.getpixel((int(x), int(y)))
    assert isinstance(colour, tuple)
    return colour


def near(colour: Rgb, other: Rgb, tolerance: int = 12) -> bool:
    return all(abs(a - b) <= tolerance for a, b in zip(colour, other, strict=True))


def count(image: Image.Image, colour: Rgb, tolerance: int = 12) -> int:
    """How many pixels are near `colour`."""
    colours = image.getcolors(image.width * image.height) or []
    return sum(n for n, found in colours if isinstance(found, tuple) and near(found, colour, tolerance))


def ink(image: Image.Image) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of the dark pixels."""
    box = image.convert("L").point(lambda level: 255 * (level < 128)).getbbox()
    assert box, "nothing dark was painted"
    return box


def computed_colour(page: Page, selector: str, name: str) -> Rgb:
    """A colour property as sRGB, whichever colour space it computes to."""
    return tuple(page.run(TO_SRGB, page.style(selector, name)))


def luminance(colour: Rgb) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(colour: Rgb, other: Rgb) -> float:
    """The WCAG 2 ratio."""
    darker, lighter = sorted((luminance(colour), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def text_contrast(page: Page, selector: str) -> float:
    """Between an element's text and its own background."""
    return contrast(computed_colour(page, selector, "color"), computed_colour(page, selector, "background-color"))
