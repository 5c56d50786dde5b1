"""From a user's PNG or JPEG to the small copy that an edition keeps."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from io import BytesIO
from typing import TYPE_CHECKING
from unicodedata import normalize

from rinkside.core.picture import Frame, opened
from rinkside.core.proof import shown
from rinkside.core.text import MOST_LETTERS, size

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PICTURE_BYTES = 10_000_000
MOST_PIXELS = 50_000_000
MOST_PIXELS_IN_ALL = 200_000_000
MOST_JPEG_SCANS = 300

Fetch = Callable[[list[str]], bytes]
"""The bytes at a path that is given as its folders and then its name, or else a ValueError."""


class Pictures:
    """The reader of one edition's pictures."""

    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._urls: dict[str, str] = {}
        self._pixels = 0

    def __call__(self, given: object, frame: Frame) -> str:
        if not isinstance(given, str) or not given.strip():
            raise ValueError(f'{shown(given)} is not the name of a file. Give one, such as "crest.png".')
        if given not in self._urls:
            self._urls[given] = self._shrink(self._fetch(_path(given)), shown(given), frame)
        return self._urls[given]

    def _shrink(self, data: bytes, name: str, frame: Frame) -> str:
        if len(data) > MOST_PICTURE_BYTES:
            raise ValueError(f"{name} is over the limit of {size(MOST_PICTURE_BYTES)}. Save a smaller copy.")
        with opened(data, name) as image:
            if image.width * image.height > MOST_PIXELS:
                raise ValueError(f"{name} is over the limit of {MOST_PIXELS // 10**6} megapixels. Save a smaller copy.")
            # Every scan of a progressive JPEG is another pass over all its pixels.
            if image.format == "JPEG" and data.count(b"\xff\xda") > MOST_JPEG_SCANS:
                raise ValueError(f"{name} is an unusually slow kind of JPEG. Save it again.")
            image.draft(None, (frame.side, frame.side))
            self._pixels += image.width * image.height
            if self._pixels > MOST_PIXELS_IN_ALL:
                raise ValueError(f"the pictures are over {MOST_PIXELS_IN_ALL // 10**6} megapixels in all. Shrink them.")
            try:
                small = _upright_copy(image, frame.side)
            except Exception:  # Pillow has no one kind of error for a bad file.
                raise ValueError(f"{name} is damaged or cut short. Save it again.") from None
            return _data_url(small, frame, lossless=image.format == "PNG")


def find(name: str, files: Iterable[str], remedy: str) -> str:
    """Which of `files` is meant. Case and the form of accents do not count, as on most people's computers."""
    files = sorted(files)
    same = [file for file in files if _folded(file) == _folded(name)]
    if same:
        return name if name in same else same[0]
    pictures = {_folded(file): file for file in files if file.lower().endswith((".png", ".jpg", ".jpeg"))}
    near = get_close_matches(_folded(name), pictures, n=1, cutoff=0.8)
    advice = f"Did you mean {shown(pictures[near[0]])}?" if near else remedy
    raise ValueError(f"no file {shown(name)}. {advice}")


def _folded(name: str) -> str:
    return normalize("NFC", name[:MOST_LETTERS]).casefold()


def _path(given: str) -> list[str]:
    parts = [part.strip() for part in given.replace("\\", "/").split("/")]
    if not parts[0] or ":" in parts[0] or ".." in parts:
        raise ValueError(f"{shown(given)} is not beside the edition file. Copy it there, and give only its name.")
    return [part for part in parts[:-1] if part not in ("", ".")] + parts[-1:]


def _upright_copy(image: "Image", side: int) -> "Image":
    """Only the pixels are kept: a family photo also says where it was taken."""
    from PIL.ImageOps import exif_transpose

    if image.mode.startswith("I"):
        image = image.point(lambda grey: grey / 256)  # Converting 16-bit grey would clip it to white.
    small = image.convert("RGBA" if image.has_transparency_data else "RGB")
    small.thumbnail((side, side))
    exif_transpose(small, in_place=True)
    small.info.clear()
    return small.convert("RGB") if small.mode == "RGBA" and small.getchannel("A").getextrema()[0] == 255 else small


def _data_url(image: "Image", frame: Frame, lossless: bool) -> str:
    """A PNG stays as it is if that is small enough. Otherwise it loses colours, or becomes a JPEG, and then shrinks."""
    while True:
        kind = "png" if lossless or image.mode == "RGBA" else "jpeg"
        saved = BytesIO()
        (image.quantize() if kind == "png" and not lossless else image).save(saved, kind, quality=85)
        if saved.tell() <= frame.bytes:
            return f"data:image/{kind};base64,{b64encode(saved.getvalue()).decode()}"
        if not lossless:
            image.thumbnail((max(image.size) * 0.8, max(image.size) * 0.8))
        lossless = False
