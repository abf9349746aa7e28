"""Filling in templates, and having WeasyPrint lay them out."""
