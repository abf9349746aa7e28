"""How much room a text needs, for pages whose frames are chosen before they are laid out."""

from sheetpress.printing.fonts import BODY, face


def ems(text: str, style: str = "regular") -> float:
    """Its width on one line. Letters that the body font lacks are taken to be square."""
    run = face(BODY, style).run(text)
    return run.width if run else len(text)
