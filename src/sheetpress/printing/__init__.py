"""From characters to PDF bytes."""
