"""Starting WeasyPrint before a command has imported the rest of its work."""

from typer import Context

from sheetpress.core.words import fold


def head_start(context: Context, layout: str | None = None, *, printing: bool = True) -> None:
    """For as long as the command runs, lay out in a second process. Zines are ReportLab's, and need none."""
    if printing and fold(layout or "") != "zine":
        from sheetpress.printing import apart

        context.with_resource(apart.worker())
