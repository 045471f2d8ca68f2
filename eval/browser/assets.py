"""Stand-in images, fonts and media, so that an example can name any such file."""

import io
from functools import cache

import av
import numpy as np
from PIL import Image

from build.sources.npm import package_file

IMAGE_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".avif": "AVIF", ".ico": "ICO"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="10"/></svg>'
COLOUR = (40, 90, 160)
SECONDS = 4


def video() -> bytes:
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="webm") as container:
        stream = container.add_stream("libvpx", rate=5)
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height = 320, 180
        for _ in range(5 * SECONDS):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.full((180, 320, 3), COLOUR, np.uint8))))
        container.mux(stream.encode())
    return buffer.getvalue()


def tone() -> bytes:
    from scipy.io import wavfile

    buffer = io.BytesIO()
    wavfile.write(buffer, 8000, (np.sin(np.arange(8000 * SECONDS) * 0.35) * 8000).astype(np.int16))
    return buffer.getvalue()


@cache
def stand_in(suffix: str) -> bytes | None:
    """Images are 800 x 600; video and sound last four seconds."""
    if suffix in IMAGE_FORMATS:
        buffer = io.BytesIO()
        Image.new("RGB", (800, 600), COLOUR).save(buffer, IMAGE_FORMATS[suffix])
        return buffer.getvalue()
    if suffix == ".woff2":
        return package_file("@fontsource/inter/files/inter-latin-400-normal.woff2").read_bytes()
    makers = {".svg": SVG.encode, ".webm": video, ".wav": tone}
    return makers[suffix]() if suffix in makers else None
