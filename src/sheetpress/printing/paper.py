"""Paper sizes. Lengths in `printing` are in points, as in PDF."""

MM = 72 / 25.4
PAPERS = {"letter": (612.0, 792.0), "a4": (210 * MM, 297 * MM)}
PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
