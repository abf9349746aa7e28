"""Stage 1: a file, as rows of cells."""
