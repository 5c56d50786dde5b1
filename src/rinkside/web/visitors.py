"""How much each address is using: its open sockets, and the tables and editions that it has added lately."""

import contextlib
import ipaddress
from collections import Counter
from collections.abc import Iterator

from starlette.requests import HTTPConnection

from rinkside.tables.limits import Allowance, Limits
from rinkside.tables.refusal import Refusal


class Visitors:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._sockets: Counter[str] = Counter()
        self._hourly: dict[tuple[str, str], Allowance] = {}

    def count_table(self, connection: HTTPConnection) -> None:
        self._count(connection, self._limits.tables_per_hour, "too_many_tables")

    def count_upload(self, connection: HTTPConnection) -> None:
        self._count(connection, self._limits.uploads_per_hour, "too_many_uploads")

    def count_record(self, connection: HTTPConnection) -> None:
        self._count(connection, self._limits.uploads_per_hour, "too_many_records")

    def count_review(self, connection: HTTPConnection) -> None:
        self._count(connection, self._limits.reviews_per_hour, "too_many_reviews")

    def _count(self, connection: HTTPConnection, limit: int, refusal: str) -> None:
        key = _address(connection), refusal
        if key not in self._hourly:
            self._hourly = {other: left for other, left in self._hourly.items() if not left.is_whole()}
            self._hourly[key] = Allowance(limit, 3600)
        if not self._hourly[key].spend():
            raise Refusal(refusal, limit=limit)

    @contextlib.contextmanager
    def socket(self, connection: HTTPConnection) -> Iterator[None]:
        address, limit = _address(connection), self._limits.sockets_per_address
        if self._sockets[address] >= limit:
            raise Refusal("too_many_sockets", limit=limit)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def _address(connection: HTTPConnection) -> str:
    """Behind a trusted proxy, uvicorn has already put the forwarded address here."""
    host = connection.client.host if connection.client else ""
    try:
        number = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One home has a whole /64.
    return str(number.ipv4_mapped or ipaddress.ip_network((int(number), 64), strict=False))
