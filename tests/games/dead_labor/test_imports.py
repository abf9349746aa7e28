import subprocess
import sys

SCRIPT = """
import sys, sheetpress
sheetpress.render(sheetpress.roll("dead-labor", seed="x"))
print(*(name.rpartition(".")[2] for name in sys.modules if ".dead_labor." in name))
"""


def test_a_sheet_loads_nothing_that_only_other_pages_need():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    assert "sheet" in loaded
    assert not loaded & {"booklet", "zine", "examples", "cards", "foes", "injuries", "scenario", "dealing"}
