"""The replay's page and what it asks for. `Hall.record` is the only way in, and refuses a game that is not over."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rinkside.core.text import MOST_BYTES
from rinkside.tables import records
from rinkside.tables.hall import Hall
from rinkside.tables.refusal import Refusal
from rinkside.tables.summary import Summary
from rinkside.web import invites, pages
from rinkside.web.api import json_response, read_body
from rinkside.web.replay import reels
from rinkside.web.replay.reviews import Reviews

_reader = ThreadPoolExecutor(1, "record")


async def page(request: Request) -> Response:
    table, _ = await _finished(request)
    return pages.render(request, "replay.html", game=table.game, table_id=table.id)


async def download(request: Request) -> Response:
    table, record = await _finished(request)
    save_as = {"content-disposition": f'attachment; filename="{table.game}-{table.id}.json"'}
    return Response(record, media_type="application/json", headers=save_as)


async def qr(request: Request) -> Response:
    table, _ = await _finished(request)
    return invites.qr_response(invites.site_url(request) + _path(table.id))


async def outline(request: Request) -> Response:
    table, record = await _finished(request)
    path = _path(table.id)
    link = {"url": invites.site_url(request) + path, "qr": f"{path}/qr.svg", "reach": request.app.state.address.reach}
    return json_response(
        {"options": table.options, "seats": table.seats, "link": link, "steps": await reels.steps(record)}
    )


async def sights(request: Request) -> Response:
    table, record = await _finished(request)
    seats = {str(seat.seat): seat.seat for seat in table.seats}
    if request.path_params["seat"] not in seats:
        raise Refusal("no_such_seat")
    return json_response(await reels.sights(record, seats[request.path_params["seat"]]))


async def review(request: Request) -> Response:
    """Starts the review unless it has been started, and tells how far it is. The page asks until it is done."""
    reviews: Reviews = request.app.state.reviews
    table, record = await _finished(request)
    if table.id not in reviews:
        reviews.require_room()
        request.app.state.visitors.count_review(request)
        reviews.start(table.id, record, request.app.state.tables.pool)
    return json_response(reviews.report(table.id))


async def upload(request: Request) -> Response:
    request.app.state.visitors.count_record(request)
    body = await read_body(request, MOST_BYTES)
    checked = await asyncio.get_running_loop().run_in_executor(_reader, records.check, body)
    await records.keep(request.app.state.tables, checked)
    return JSONResponse({"id": checked.table_id, "url": _path(checked.table_id)}, 201)


async def _finished(request: Request) -> tuple[Summary, str]:
    hall: Hall = request.app.state.tables
    record = await hall.record(request.path_params["id"])
    return await hall.summary(request.path_params["id"], request.state.browser), record


def _path(table_id: str) -> str:
    return f"/replay/{table_id}"


routes = [
    Route("/replay/{id}", page),
    Route("/replay/{id}/record.json", download),
    Route("/replay/{id}/qr.svg", qr),
    Route("/api/replays", upload, methods=["POST"]),
    Route("/api/replays/{id}", outline),
    Route("/api/replays/{id}/seats/{seat}", sights),
    Route("/api/replays/{id}/review", review, methods=["POST"]),
]
