"""Checking a game's options."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar

import msgspec


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game's options. Every field is annotated with a description of what it takes."""


OptionsT = TypeVar("OptionsT", bound=Options)


def check_options(kind: type[OptionsT], given: Mapping[str, object]) -> OptionsT:
    """`given` as a `kind`, or a ValueError that names the first fault."""
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise ValueError(_first_fault(kind, given) or str(error)) from None


def _first_fault(kind: type[Options], given: Mapping[str, object]) -> str | None:
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    for name, value in given.items():
        if name not in types:
            near = get_close_matches(str(name), types, n=1)
            advice = f"Did you mean {near[0]!r}?" if near else f"The options are {', '.join(types)}."
            return f"This game has no option {name!r:.80}. {advice}"
        try:
            msgspec.convert(value, types[name])
        except msgspec.ValidationError:
            return f"{name} must be {types[name].__metadata__[0].description}, not {value!r:.80}"
    return None
