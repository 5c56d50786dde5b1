"""A picture as an edition holds it: a small PNG or JPEG in a data URL, so that a record stands alone."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from rinkside.core.proof import shown
from rinkside.core.text import size

if TYPE_CHECKING:
    from PIL.Image import Image


class Frame(NamedTuple):
    """The most that a stored picture may measure."""

    side: int
    bytes: int


PictureReader = Callable[[object, Frame], str]
"""From what an edition gives as a picture to its data URL."""

_URL = r"data:image/(png|jpeg);base64,((?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?)"


def stored_picture(given: object, frame: Frame) -> str:
    """A picture from a record or the database. It is only checked, and can name no file."""
    url = re.fullmatch(_URL, given) if isinstance(given, str) else None
    if not url:
        raise ValueError(f"{shown(given)} is not a PNG or JPEG in a data URL. Take the picture out.")
    data = b64decode(url[2])
    with opened(data, "it") as image:
        if len(data) > frame.bytes or max(image.size) > frame.side:
            raise ValueError(f"it is over {frame.side} pixels a side or {size(frame.bytes)}. Take the picture out.")
    return url[0]


@contextmanager
def opened(data: bytes, name: str) -> Iterator["Image"]:
    """The picture with only its header read, so that its size can be checked before it is unpacked."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    try:
        image = (PngImageFile if data.startswith(b"\x89PNG") else JpegImageFile)(BytesIO(data))
    except Exception:  # Pillow has no one kind of error for a bad file.
        raise ValueError(f"{name} is not a PNG or JPEG. Save it as one of those.") from None
    with image:
        yield image
