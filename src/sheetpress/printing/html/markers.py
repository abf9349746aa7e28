"""A background that is never printed. It shows where a box falls in the page's drawing order."""

import re

# The operator that sets its colour. No design has a use for one part in 255 of red.
MARKER = re.compile(rb"0\.003922 ([\d.]+) ([\d.]+) rg")


def marker(number: int) -> str:
    return "background-color:rgb(1,{},{})".format(*divmod(number, 256))


def number_of(found: re.Match[bytes]) -> int:
    green, blue = (round(float(channel) * 255) for channel in found.groups())
    return 256 * green + blue
