"""Text as people save and type it."""

import codecs
import re
from unicodedata import normalize

MOST_BYTES = 16_000_000
"""Room for the longest game with the most pictures, saved as UTF-16."""
MOST_DEPTH = 16
MOST_LETTERS = 500
"""No name is longer. Normalizing a long run of accents takes quadratic time, so text is cut or refused first."""

# Each closing quote is optional, so that an unclosed string is passed over once and not tried again from within.
STRING_OR_COMMENT = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*+"
)
"""In TOML, and so in JSON too."""

_MARKS = (
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_SAVE_AGAIN = "Save it again as plain text, in UTF-8."


def decode(data: str | bytes, most_bytes: int = MOST_BYTES) -> str:
    """The text of a record or an edition, however it was saved. One that is too large or deep raises ValueError."""
    if not isinstance(data, (str, bytes, bytearray)):
        raise ValueError(f"Give the file's text or its bytes, not a {type(data).__name__}.")
    if len(data) > most_bytes:
        raise ValueError(f"The file is over the limit of {size(most_bytes)}. Is it the right one?")
    text = data if isinstance(data, str) else _characters(bytes(data))
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    if text.lstrip().startswith("```"):  # Copied from a chat or a forum.
        text = re.sub(r"```\w*", "", text, count=1).rstrip().removesuffix("```")
    if not text.strip():
        raise ValueError("The file is empty. Is it the right one?")
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError(f"The file is not plain text. {_SAVE_AGAIN}")
    if _too_deep(text):
        raise ValueError(f"The file's brackets or keys are nested more than {MOST_DEPTH} deep. Is it the right one?")
    return text


def bare(name: str) -> str:
    """Without case, accents, spaces or punctuation: the form in which names are compared."""
    return "".join(filter(str.isalnum, normalize("NFKD", name[:MOST_LETTERS]).casefold()))


def printable(text: str) -> str:
    """With anything that a terminal would obey, or hide, spelt out."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def size(count: int) -> str:
    return f"{count / 1e6:g} MB" if count >= 1e6 else f"{count / 1e3:g} kB"


def _characters(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and data[:2].count(0) == 1:
        encoding = "UTF-16-LE" if data[0] else "UTF-16-BE"
    try:
        return data.decode(encoding or "UTF-8")
    except UnicodeDecodeError as error:
        if b"\0" in data and not encoding:
            raise ValueError(f"The file is not plain text. {_SAVE_AGAIN}") from None
        if encoding or _mostly_utf8(data):
            line = data.count(b"\n", 0, error.start) + 1
            raise ValueError(f"Line {line} is not in {encoding or 'UTF-8'} like the rest. {_SAVE_AGAIN}") from None
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise ValueError(f"The file is in neither UTF-8, UTF-16 nor Windows-1252. {_SAVE_AGAIN}") from None


def _mostly_utf8(data: bytes) -> bool:
    """Such a file has mixed encodings, and reading all of it as Windows-1252 would spoil its names unnoticed."""
    readable = data.decode(errors="ignore")
    accents = len(readable) - len(readable.encode("ascii", errors="ignore"))
    return accents >= len(data) - len(readable.encode())


def _too_deep(text: str) -> bool:
    """Asked before parsing, since a parser recurses on brackets and slows to a crawl on a long dotted key."""
    skeleton = re.sub(STRING_OR_COMMENT, "", text)
    if re.search(rf"(?:\.[^.,=\n]*+){{{MOST_DEPTH}}}", skeleton):
        return True
    brackets = re.sub(r"[^][]+", "", skeleton.replace("{", "[").replace("}", "]"))
    for _ in range(MOST_DEPTH):
        brackets = brackets.replace("[]", "")
    return "[]" in brackets or "[" * (MOST_DEPTH + 1) in brackets
