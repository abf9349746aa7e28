"""A drawing of one component, with the places where leaders and wear go."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sheetpress.core.shapes import Point
from sheetpress.games.droids.art.kit import Strokes


@dataclass(frozen=True, eq=False)
class Component:
    """Strokes and landmarks, measured from the joint that the component hangs on."""

    draw: Callable[[], Strokes]
    pin: Point
    """Where its leader line ends."""
    bare: Point = (0, 0)
    """Bare metal, for scratches and a patch."""
    rim: tuple[float, float, float] = (0, 0, 0)
    """A point on the edge and the clock angle facing out, for a glint, a crack, sparks and smoke."""
    leak: Point = (0, 0)
    """Where oil runs from."""


def component(
    *, pin: Point, bare: Point, rim: tuple[float, float, float], leak: Point
) -> Callable[[Callable[[], Strokes]], Component]:
    """Make a drawing function into a Part that can show wear."""
    return partial(Component, pin=pin, bare=bare, rim=rim, leak=leak)


def by_name(*components: Component) -> dict[str, Component]:
    return {each.draw.__name__: each for each in components}
