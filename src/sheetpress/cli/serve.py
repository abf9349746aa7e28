"""The command that opens the web page."""

from typing import Annotated

from typer import Option, Typer

from sheetpress.cli import options as o
from sheetpress.cli.terminal import say

app = Typer()

PORT = 8420


@app.command(epilog=o.examples("serve", "serve --port 9000 --no-browser"))
def serve(
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = PORT,
    no_browser: Annotated[bool, Option("--no-browser", help="Only say the page's address.")] = False,
    paper: o.Paper = None,
) -> None:
    """Open a web page that does all this, on this machine only."""
    import threading
    import webbrowser

    from sheetpress.printing.layouts import Options
    from sheetpress.web import server

    def ready(address: str) -> None:
        say(f"Sheetpress is at {address}\nPress Ctrl-C to stop.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    server.serve(port, Options(paper=o.paper_or_default(paper)).paper, ready)
