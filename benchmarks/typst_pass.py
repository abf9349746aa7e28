"""The peer: Typst compiles the twin, with our fonts only. Run it as a script."""

import sys

import typst

typst.compile(sys.argv[1], output=sys.argv[2], font_paths=[sys.argv[3]], ignore_system_fonts=True)
