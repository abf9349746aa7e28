import subprocess
import sys

# Without HarfBuzz's subsetter, WeasyPrint turns to the modules whose import we put off.
SCRIPT = """
import sys
from sheetpress.printing import process
from sheetpress.printing.html import weasy

process.is_ours = True
weasyprint = weasy.load()
print("fontTools.subset" in sys.modules)
weasyprint.pdf.fonts.harfbuzz_subset = None
print(len(weasy.HtmlDocument("<p>Ada").write()) < 50_000, "fontTools.subset" in sys.modules)
"""


def test_what_weasyprint_seldom_needs_is_imported_only_when_it_does():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False", "True", "True"]
