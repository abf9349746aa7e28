"""Serving the app with waitress, to this machine only."""

import errno
import logging
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from typing import Any

from waitress.server import create_server

from sheetpress import api
from sheetpress.core.errors import SheetpressError
from sheetpress.core.game import Game
from sheetpress.games import all_games
from sheetpress.web.app import REQUEST_BYTES, create_app

HOST = "127.0.0.1"
THREADS = 8
WARMING_ROLLS = 8


def serve(port: int, paper: str, ready: Callable[[str], object]) -> None:
    """Serve until Ctrl-C. `ready` is given the page's address."""
    with _listening(port) as listener:
        # It warns whenever a request has to wait for a thread.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            create_app(paper), sockets=[listener], threads=THREADS, max_request_body_size=4 * REQUEST_BYTES
        )
        with ThreadPoolExecutor(1) as background:
            # In small steps, so that neither a request nor Ctrl-C waits long for one.
            for seed, game in product(range(WARMING_ROLLS), all_games()):
                background.submit(warm, game, seed, paper)
            try:
                ready(f"http://{HOST}:{listener.getsockname()[1]}/")
                server.run()
            finally:
                background.shutdown(cancel_futures=True)


def warm(game: Game[Any], seed: int, paper: str) -> None:
    """Lay out frames that previews will reuse. If this fails, so will they, and the page says why."""
    api.render(api.roll(game, 2, seed=seed), paper=paper)


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            why = f"is in use. If Sheetpress is running already, open http://{HOST}:{port}/. Otherwise choose"
        else:
            why = "may not be used here. Choose"
        raise SheetpressError(f"Port {port} {why} another with --port, or --port 0 for any.") from None
