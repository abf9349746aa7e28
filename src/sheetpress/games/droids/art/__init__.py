"""Pictures of droids, drawn from the Parts they have."""

from sheetpress.games.droids.art.portrait import DRAWINGS, Fitted, outline, portrait

__all__ = ["DRAWINGS", "Fitted", "outline", "portrait"]
