"""The command line: parse, call, show. Commands import their work late, so that each starts fast."""

import atexit
import errno
import gc
import logging
import os
import signal
import sys
from collections.abc import Sequence

from sheetpress.cli.terminal import Notices, say, use_utf8_when_redirected, word_problem
from sheetpress.core.errors import SheetpressError
from sheetpress.core.signals import STOP_SIGNALS
from sheetpress.printing import process

INTERRUPTED = 130
GARBAGE_EVERY = 1_000_000  # new objects


def main(args: Sequence[str] | None = None) -> None:
    """Run a command and exit. A user's mistake ends in its problems, one a line, and status 1."""
    # Python gives None for a stream that the shell has closed.
    sys.stdout, sys.stderr = (stream or open(os.devnull, "w") for stream in (sys.stdout, sys.stderr))  # noqa: PTH123, SIM115
    use_utf8_when_redirected()
    # By default a polite kill or a closed terminal would not let a run clear away its unfinished files.
    stops = [one for one in STOP_SIGNALS if signal.getsignal(one) == signal.SIG_DFL]
    for one in stops:
        signal.signal(one, lambda number, _: sys.exit(128 + number))
    # Nearly all that a run makes lasts until its end, so looking for garbage often is a tenth of its time.
    gc.set_threshold(GARBAGE_EVERY)
    atexit.register(gc.freeze)
    process.is_ours = args is None
    log, notices = logging.getLogger("sheetpress"), Notices()
    log.addHandler(notices)
    try:
        from sheetpress.cli.app import app
        from sheetpress.cli.completion import mend_zsh_script, rejoin_bash_words

        rejoin_bash_words()
        if {"--install-completion", "--show-completion"} & set(args or sys.argv):
            mend_zsh_script()
        app(args=args, prog_name="sheetpress")
    except SheetpressError as error:
        for problem in error.problems:
            say(f"Error: {word_problem(problem)}")
        sys.exit(1)
    except MemoryError:
        say("Error: There is not enough memory for this run. Try fewer characters at a time.")
        sys.exit(1)
    except OSError as error:
        # Our own writing names its file, so a lack of room here is a library's.
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        fix = " Make room in the temporary folder, or name another in TMPDIR." if full else ""
        say(f"Error: The system refused a step of this run: {error}.{fix}")
        sys.exit(1)
    except (KeyboardInterrupt, SystemExit) as stop:
        # Typer turns Ctrl-C within a command into this status.
        if isinstance(stop, SystemExit) and stop.code != INTERRUPTED:
            raise
        say("\nStopped.")
        sys.exit(INTERRUPTED)
    finally:
        log.removeHandler(notices)
        for one in stops:
            signal.signal(one, signal.SIG_DFL)
