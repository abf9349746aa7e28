import pytest

from sheetpress.core.errors import SheetpressError
from sheetpress.core.tables import Tables, text_table


def test_a_games_table_without_its_origin_is_named(tmp_path):
    names = text_table("names", "Names", 20)
    (tmp_path / "names.toml").write_text('rows = ["Ida"]')
    with pytest.raises(SheetpressError, match=r"names\.toml: .*origin"):
        Tables(tmp_path, [names])[names]
