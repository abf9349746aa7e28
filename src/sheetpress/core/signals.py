"""Putting off Ctrl-C and other requests to stop, during steps that must not be cut short."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

STOP_SIGNALS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def stops_put_off() -> Iterator[Callable[[], None]]:
    """Act on a request to stop only when the block ends, or when it calls the function that it is given."""
    in_main_thread = threading.current_thread() is threading.main_thread()  # no other is ever interrupted
    installed = {one: signal.getsignal(one) for one in STOP_SIGNALS if in_main_thread}
    handlers = {int(one): handler for one, handler in installed.items() if callable(handler)}
    received: list[int] = []

    def stop_if_asked() -> None:
        if received:
            number = received.pop()
            received.clear()
            handlers[number](number, None)

    for number in handlers:
        signal.signal(number, lambda number, _: received.append(number))
    try:
        yield stop_if_asked
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        stop_if_asked()
