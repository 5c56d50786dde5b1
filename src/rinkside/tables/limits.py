"""What a host can tune. Each field is set by an environment variable: `name_length` by RINKSIDE_NAME_LENGTH."""

import time
from collections.abc import Mapping
from typing import Annotated, Self

import msgspec

Count = Annotated[int, msgspec.Meta(ge=1)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e9)]


class Limits(msgspec.Struct, frozen=True):
    message_bytes: Count = 4096
    messages_per_second: Count = 30
    cheers_per_minute: Count = 10
    changes_per_minute: Count = 600
    name_length: Count = 30
    tables_per_hour: Count = 300
    uploads_per_hour: Count = 60
    reviews_per_hour: Count = 60
    sockets_per_address: Count = 200
    jobs_per_address: Count = 4
    away_seconds: Seconds = 10
    idle_seconds: Seconds = 120
    unload_seconds: Seconds = 300
    think_seconds: Seconds = 0.8
    sweep_seconds: Annotated[float, msgspec.Meta(ge=0.01, le=1e9)] = 2

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> Self:
        values = {}
        for field in msgspec.structs.fields(cls):
            variable = f"RINKSIDE_{field.name.upper()}"
            if text := environment.get(variable, "").strip():
                try:
                    values[field.name] = msgspec.convert(text, field.type, strict=False)
                except msgspec.ValidationError:
                    raise ValueError(
                        f"{variable} is {text!r}. It should be a positive number, such as {field.default}."
                    ) from None
        return cls(**values)


class Allowance:
    """So many uses in so many seconds, which come back steadily."""

    __slots__ = ("_counted_at", "_left", "_most", "_rate")

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._rate = most / seconds
        self._left = float(most)
        self._counted_at = time.monotonic()

    def spend(self) -> bool:
        self._refill()
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def is_whole(self) -> bool:
        self._refill()
        return self._left >= self._most

    def _refill(self) -> None:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
