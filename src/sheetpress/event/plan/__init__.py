"""Deciding who sits where, and rolling their characters."""
