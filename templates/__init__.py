"""Jinja2 templates and their style sheets: shared ones, and one folder a game."""
