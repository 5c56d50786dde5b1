"""An edition that arrives as bytes, with its pictures. Nothing here can reach a file."""

from collections.abc import Mapping

from rinkside.core.edition import Edition
from rinkside.editions import source
from rinkside.editions.pictures import find


def read_upload(data: bytes, pictures: Mapping[str, bytes], kind: type[Edition]) -> Edition:
    """A browser gives no folders, so a picture is known by its name alone."""
    folders: dict[str, str] = {}

    def fetch(parts: list[str]) -> bytes:
        name = find(parts[-1], pictures, "Choose it together with the edition file.")
        folder = "/".join(parts[:-1]).casefold()
        if folders.setdefault(name, folder) != folder:
            raise ValueError("a picture in another folder has the same name. Rename one of them.")
        return pictures[name]

    return source.read(data, {kind.game: kind}, fetch)
