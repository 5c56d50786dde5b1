"""Uploading an edition from the set-up page, and downloading the built-in one to start from."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rinkside.core.edition import Edition
from rinkside.core.proof import EditionError
from rinkside.editions.upload import read_upload
from rinkside.tables.hall import Hall
from rinkside.tables.refusal import Refusal
from rinkside.web.api import read_body

MOST_BODY_BYTES = 41_000_000
"""The 30 MB of files that the page allows, in base64."""

# One at a time, since a large picture takes 200 MB while it is unpacked.
_reader = ThreadPoolExecutor(1, "upload")

_FileName = Annotated[str, msgspec.Meta(max_length=255)]


class Upload(msgspec.Struct, forbid_unknown_fields=True):
    file: bytes
    pictures: Annotated[dict[_FileName, bytes], msgspec.Meta(max_length=200)] = {}


async def upload(request: Request) -> Response:
    hall: Hall = request.app.state.tables
    built_in = await hall.editions.get(request.path_params["game"])
    request.app.state.visitors.count_upload(request)
    body = await read_body(request, MOST_BODY_BYTES)
    try:
        edition = await asyncio.get_running_loop().run_in_executor(_reader, _read, body, type(built_in))
    except EditionError as error:
        raise Refusal("bad_edition", faults=error.faults) from None
    return JSONResponse({"id": await hall.editions.add(edition.game, edition)}, 201)


async def download(request: Request) -> Response:
    built_in = await request.app.state.tables.editions.get(request.path_params["game"])
    save_as = {"content-disposition": f'attachment; filename="{built_in.game}.toml"'}
    return Response(built_in.built_in_text(), media_type="application/toml", headers=save_as)


def _read(body: bytes, kind: type[Edition]) -> Edition:
    try:
        sent = msgspec.json.decode(body, type=Upload)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_request", detail=str(error)[:200]) from None
    return read_upload(sent.file, sent.pictures, kind)


routes = [
    Route("/api/editions/{game}", upload, methods=["POST"]),
    Route("/api/editions/{game}/file", download),
]
