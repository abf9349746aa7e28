"""The command line: parse, call, show. Commands import their work late, so that each starts fast."""

import sys
from collections.abc import Sequence

from sheetpress.cli.terminal import say
from sheetpress.core.errors import SheetpressError

INTERRUPTED = 130


def main(args: Sequence[str] | None = None) -> None:
    """Run a command and exit. A user's mistake ends in its problems, one a line, and status 1."""
    try:
        from sheetpress.cli.app import app

        app(args=args, prog_name="sheetpress")
    except SheetpressError as error:
        for problem in error.problems:
            say(f"Error: {problem}")
        sys.exit(1)
    except (KeyboardInterrupt, SystemExit) as stop:
        # Typer turns Ctrl-C within a command into this status.
        if isinstance(stop, SystemExit) and stop.code != INTERRUPTED:
            raise
        say("\nStopped.")
        sys.exit(INTERRUPTED)
