"""Letters that no font on this machine can print."""

import unicodedata
from typing import Any

from sheetpress.core.errors import SheetpressError
from sheetpress.core.words import quote


class MissingLetters(SheetpressError):
    """Some letters are in no font. It names one from each text, which is enough to say what to install."""

    def __init__(self, found_in: dict[str, str]) -> None:
        self.found_in = found_in  # a text that each letter is in
        self.examples = list({text: letter for letter, text in reversed(found_in.items())}.values())[::-1]
        super().__init__(*(describe_missing(letter, found_in[letter]) for letter in self.examples))

    def __reduce__(self) -> tuple[Any, ...]:
        return MissingLetters, (self.found_in,)


def describe_missing(letter: str, text: str) -> str:
    """Say that no font has a letter of this text, and what to do about it."""
    package = "fonts-noto-cjk" if unicodedata.east_asian_width(letter) == "W" else "fonts-noto-core"
    return (
        f"No font here has {quote(letter)} (U+{ord(letter):04X}, {unicodedata.name(letter, 'unassigned')}), "
        f"which is in {quote(text)}. Install a font that has it, such as Noto "
        f"(Debian and Ubuntu: sudo apt install {package}), or change the letter."
    )
