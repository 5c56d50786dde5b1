"""What every edition can do. An edition is all that is printed on a game's cards and board."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, ClassVar, Self, cast

import msgspec

FORMAT = 1


class Content(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """The keys that begin every edition."""

    format: int
    game: str
    name: str = ""


class Edition:
    """Immutable, and shared by every game that is played with the same content."""

    game: ClassVar[str]
    content_type: ClassVar[type[Content]]

    def __init__(self, content: Content) -> None:
        self.name = content.name
        self.json = msgspec.json.encode(content)

    @classmethod
    def from_content(cls, content: object) -> Self:
        """The edition with this content, as a record stores it. It reads no file."""
        return cls._from_json(msgspec.json.encode(content))

    @classmethod
    @lru_cache(maxsize=32)
    def _from_json(cls, json: bytes) -> Self:
        try:
            return cls(msgspec.json.decode(json, type=cls.content_type))
        except msgspec.ValidationError as error:
            raise ValueError(f"edition: {error}") from None

    @classmethod
    def built_in_text(cls) -> str:
        return files(f"rinkside.{cls.game}").joinpath("edition.toml").read_text(encoding="utf-8")

    @classmethod
    @cache
    def built_in(cls) -> Self:
        return cls.from_content(tomllib.loads(cls.built_in_text()))

    @property
    def content(self) -> dict[str, Any]:
        return cast(dict[str, Any], msgspec.json.decode(self.json))

    def to_dict(self) -> dict[str, Any]:
        """Every card and the board with all ids resolved, ready for JSON."""
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Edition) and self.json == other.json

    def __hash__(self) -> int:
        return hash(self.json)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._from_json, (self.json,)

    def __repr__(self) -> str:
        return f"<Edition {self.name!r} of {self.game}>"
