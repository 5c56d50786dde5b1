"""The server's yardstick: a Starlette socket that commits one row for each message and answers both players.

It has the server's settings for uvicorn and for SQLite, and no game.
"""

import contextlib
import socket
import sqlite3
import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect


def main(path: str, listener: int) -> None:
    database = sqlite3.connect(path)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (table_id TEXT, body TEXT)"
    )
    tables: dict[str, list[WebSocket]] = defaultdict(list)

    async def table(player: WebSocket) -> None:
        table_id = player.path_params["id"]
        tables[table_id].append(player)
        await player.accept()
        with contextlib.suppress(WebSocketDisconnect):
            while True:
                text = await player.receive_text()
                with database:
                    database.execute("INSERT INTO moves VALUES (?, ?)", (table_id, text))
                for each in tables[table_id]:
                    await each.send_text(text)

    app = Starlette(routes=[WebSocketRoute("/{id}", table)])
    config = uvicorn.Config(app, log_level="error", ws="websockets-sansio", ws_per_message_deflate=False)
    uvicorn.Server(config).run([socket.socket(fileno=listener)])


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
