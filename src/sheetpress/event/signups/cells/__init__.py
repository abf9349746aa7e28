"""Reading one cell or line, for any stage."""
