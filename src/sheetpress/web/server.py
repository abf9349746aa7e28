"""The app under waitress, for this machine only."""

import errno
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from waitress.server import create_server

from sheetpress import api, games
from sheetpress.core.errors import SheetpressError
from sheetpress.web.app import REQUEST_BYTES, create_app
from sheetpress.web.previews import pictures

HOST = "127.0.0.1"
THREADS = 8


def serve(port: int, paper: str, ready: Callable[[str], object]) -> None:
    """Serve until Ctrl-C. `ready` is given the page's address."""
    with _listening(port) as listener:
        # It warns whenever a request has to wait for a thread.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            create_app(paper), sockets=[listener], threads=THREADS, max_request_body_size=4 * REQUEST_BYTES
        )
        threading.Thread(target=warm_up, args=(paper,), daemon=True).start()
        ready(f"http://{HOST}:{listener.getsockname()[1]}/")
        server.run()


def warm_up(paper: str) -> None:
    """Lay out each game's frames, which later previews reuse. The page reports any problem itself."""
    with suppress(SheetpressError):
        for count in (1, 12):
            for game in games.GAMES:
                pictures(api.render(api.roll(game, count, seed="warm"), paper=paper), 200)


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            why = f"is in use. If Sheetpress is running already, open http://{HOST}:{port}/. Otherwise choose"
        else:
            why = "may not be used here. Choose"
        raise SheetpressError(f"Port {port} {why} another with --port, or --port 0 for any.") from None
