"""Stage 2: where the list lies in its file, and what each of its columns holds."""
