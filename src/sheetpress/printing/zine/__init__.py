"""Pocket character zines and rules booklets, drawn by ReportLab."""

from sheetpress.printing.zine.booklets import booklet
from sheetpress.printing.zine.pockets import character_zines

__all__ = ["booklet", "character_zines"]
