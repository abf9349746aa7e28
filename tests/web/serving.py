"""Servers for the browser tests, on a free port of this machine."""

import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

from werkzeug.serving import WSGIRequestHandler, make_server

from sheetpress.web.app import create_app


@contextmanager
def running():
    """Run the real `sheetpress serve`, and give its address. It must say nothing more, and stop at Ctrl-C."""
    # A test run in the background passes on its deafness to Ctrl-C.
    hearing = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"{hearing}\nfrom sheetpress.cli import main; main()"
    command = [sys.executable, "-c", script, "serve", "--port", "0", "--no-browser", "--paper", "letter"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stderr.readline()
            assert greeting.startswith("Sheetpress is at http://127.0.0.1:"), greeting
            yield greeting.split()[-1]
        finally:
            server.send_signal(signal.SIGINT)
            said = server.stderr.read()
    assert said.replace("Stopped.", "").split() == ["Press", "Ctrl-C", "to", "stop."]
    assert server.returncode in (0, 130), said


class _Handler(WSGIRequestHandler):
    def handle(self):
        if self.server.is_up:
            super().handle()

    def log(self, *_):
        pass


class Stoppable:
    """A server that stops and starts in no time, and forgets everything when it does.

    While it is stopped it hangs up on every caller. It keeps its port, so that no other program takes it.
    """

    def __init__(self):
        self._server = make_server("127.0.0.1", 0, None, threaded=True, request_handler=_Handler)
        self.address = f"http://127.0.0.1:{self._server.port}/"
        self.start()
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def is_up(self):
        return self._server.is_up

    def start(self):
        self._server.app, self._server.is_up = create_app(), True

    def stop(self):
        self._server.is_up = False

    def close(self):
        self._server.shutdown()
        self._server.server_close()
