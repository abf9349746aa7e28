"""Joins, cuts and flattens PDFs with the programs that people use."""

import subprocess
import tempfile
from pathlib import Path

GHOSTSCRIPT = "gs -q -sDEVICE=pdfwrite -o out.pdf"
JOINS = {
    "pdfunite": "pdfunite 1.pdf 2.pdf out.pdf",
    "qpdf": "qpdf 1.pdf --pages . 2.pdf -- out.pdf",
    "qpdf, from nothing": "qpdf --empty --pages 1.pdf 2.pdf -- out.pdf",
    "mutool": "mutool merge -o out.pdf 1.pdf 2.pdf",
    "gs": f"{GHOSTSCRIPT} 1.pdf 2.pdf",
}
EXTRACTS = {
    "pdfseparate": "pdfseparate -f {page} -l {page} 1.pdf out.pdf",
    "qpdf": "qpdf 1.pdf --pages . {page} -- out.pdf",
    "mutool": "mutool clean -gggg 1.pdf out.pdf {page}",
    "gs": f"{GHOSTSCRIPT} -dFirstPage={{page}} -dLastPage={{page}} 1.pdf",
}
FLATTENS = {"qpdf": "qpdf 1.pdf --flatten-annotations=all out.pdf", "gs": f"{GHOSTSCRIPT} 1.pdf"}
# The others turn a form's fields into ink, or drop them.
JOINS_OF_FORMS = ("pdfunite", "qpdf", "qpdf, from nothing")


def run(command, *inputs):
    """Run a command on 1.pdf, 2.pdf and so on, and return out.pdf."""
    with tempfile.TemporaryDirectory() as folder:
        for number, data in enumerate(inputs, 1):
            Path(folder, f"{number}.pdf").write_bytes(data)
        done = subprocess.run(command.split(), cwd=folder, capture_output=True, check=False)
        assert done.returncode in (0, 3), done.stderr  # qpdf gives 3 for a warning, as about pdfunite's files
        return Path(folder, "out.pdf").read_bytes()


def pages(data, chosen):
    """Keep the pages in a list such as "1,3-4", in that order."""
    return run(EXTRACTS["qpdf"].format(page=chosen), data)
