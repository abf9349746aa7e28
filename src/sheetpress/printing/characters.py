"""Until its callers have moved to `render.render_characters`."""

from sheetpress.printing.render import render_characters as print_characters

__all__ = ["print_characters"]
