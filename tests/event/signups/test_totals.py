import json

import pytest

from sheetpress.cli import main


@pytest.mark.parametrize("footer", ["Total: 5 players", "Total = 2", "Grand total 12 people"])
def test_a_total_with_its_figure_in_the_name_cell_is_not_a_person(tmp_path, capsys, footer):
    (tmp_path / "list.csv").write_text(f"Name,Game\nAda Lane,Droids\nBo Sample,Droids\n{footer},\n")
    with pytest.raises(SystemExit) as stop:
        main(["event", "new", str(tmp_path / "list.csv"), "--dry-run", "--json"])
    assert not stop.value.code
    players = {seat["player"] for seat in json.loads(capsys.readouterr().out)}
    assert players - {None} == {"Ada Lane", "Bo Sample"}
