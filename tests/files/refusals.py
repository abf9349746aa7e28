"""What a reader says when it refuses."""

import pytest

from sheetpress import SheetpressError


def refusal(read, *arguments, **options):
    """Every problem, a line each."""
    with pytest.raises(SheetpressError) as refused:
        read(*arguments, **options)
    return str(refused.value)
