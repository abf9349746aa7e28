"""A convention, from a sign-up list to a box of packets. Only `folder` touches the disk."""

from sheetpress.event.building import Built, build, workload
from sheetpress.event.model import Event, Seat, Table
from sheetpress.event.packs import games_with
from sheetpress.event.planning import Settings, plan
from sheetpress.event.saving import open_event
from sheetpress.event.updating import update
from sheetpress.files.signups import Columns, Signups, fields, read_signups, survey

__all__ = [
    "Built",
    "Columns",
    "Event",
    "Seat",
    "Settings",
    "Signups",
    "Table",
    "build",
    "fields",
    "games_with",
    "open_event",
    "plan",
    "read_signups",
    "survey",
    "update",
    "workload",
]
