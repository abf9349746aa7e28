"""A pocket zine for each character. `printing/zine/` draws it."""

from sheetpress.printing.layouts import Layout, PrintStandard

LAYOUT = Layout(
    "zine",
    "Pocket zine",
    50,
    lambda subjects, options: (),
    switches=("reading_order",),
    standard=PrintStandard(margin=6, smallest_type=7, edge_marks=True),
)
