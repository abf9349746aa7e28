"""The baseline: one WeasyPrint pass over a finished HTML file. Run it as a script."""

import sys

from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

HTML(sys.argv[1]).write_pdf(sys.argv[2], font_config=FontConfiguration())
