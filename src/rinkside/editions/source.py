"""From the bytes of an edition file to an edition."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from rinkside.core.edition import Edition, game_of
from rinkside.core.proof import EditionError, label
from rinkside.core.text import STRING_OR_COMMENT, decode
from rinkside.editions.pictures import Fetch, Pictures

MOST_FILE_BYTES = 256_000

_TYPED = (
    f"(?P<kept>{STRING_OR_COMMENT})"
    r"|[“”„](?P<curly>[^“”\"\n]*+)[“”\"]"
    r"|(?P<space>[^\S\n]|[\u200b\ufeff])"
    r"|(?P<word>[\w\u0300-\u036f♠-♧\ufe0e\ufe0f-]++)"
)
_REMEDIES = {
    "twice|overwrite|uplicate": "Give each card, club and key only once.",
    "Unescaped|hex value": "Write a picture's folder with / in place of a backslash.",
    "inline table": "Keep what is between { and } on one line, with a comma between its keys.",
    "Unclosed array": "Look for a missing comma or ] on this line or the one before.",
}
_USUAL_REMEDY = 'A line reads key = "words in quotes": look for a missing quote, comma or bracket.'


def read(data: bytes, kinds: Mapping[str, type[Edition]], fetch: Fetch) -> Edition:
    """The edition of one of the games in `kinds`. Only `fetch` can bring it a picture. Raises EditionError."""
    try:
        given = _parse(decode(data, MOST_FILE_BYTES))
    except ValueError as error:
        raise EditionError(str(error)) from None
    return kinds[game_of(given, kinds)].read(given, Pictures(fetch))


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(re.sub(_TYPED, _as_toml, text)))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(_explain(str(error), text)) from None
    except RecursionError:
        raise ValueError("The file's brackets are nested too deep. Is it the right one?") from None
    except ValueError as error:
        if "digits" in str(error):
            raise ValueError("The file has a number with thousands of digits. Shorten it.") from None
        raise


def _as_toml(match: re.Match[str]) -> str:
    """What people type and TOML would refuse: curly quotes, odd spaces, and keys such as 10♥ or montréal."""
    if match["curly"] is not None:
        return f'"{match["curly"]}"'
    if match["space"]:
        return " "
    return f'"{match[0]}"' if match["word"] and not match[0].isascii() else match[0]


def _explain(error: str, text: str) -> str:
    if text.lstrip().startswith("{"):
        return "The file is JSON, such as a game's record or rich text. An edition is plain text in TOML."
    cause, _, place = error.rpartition(" (at ")
    remedy = next((advice for pattern, advice in _REMEDIES.items() if re.search(pattern, cause)), _USUAL_REMEDY)
    if line := re.match(r"line (\d+)", place):
        written = text.split("\n")[int(line[1]) - 1].strip()
        return f"line {line[1]}: cannot read `{label(written)}` ({label(cause)}). {remedy}"
    return f"The file ends in the middle of something ({label(cause)}). {remedy}"
