"""Paths come out as fontTools' parser draws them."""

import random

import pytest
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from sheetpress.printing.paths import segments

OPERANDS = {"L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


def by_fonttools(path):
    drawn, pen = [], BasePen()
    pen._moveTo = lambda point: drawn.append(("m", point))
    pen._lineTo = lambda point: drawn.append(("l", point))
    pen._curveToOne = lambda *points: drawn.append(("c", sum(points, ())))
    parse_path(path, pen)
    return drawn


def random_path(dice):
    path = "M1,2 3-4"
    for command in dice.choices(list(OPERANDS), k=6):
        path += dice.choice((command, command.lower()))
        for _ in range(dice.randint(1, 2)):
            values = [f"{dice.uniform(-50, 50):.3f}" for _ in range(OPERANDS[command])]
            if command == "A":
                values[:2] = (value.lstrip("-") for value in values[:2])
                values[3:5] = dice.choices("01", k=2)
            path += " " + " ".join(values)
    return path


def test_every_command_relative_or_repeated():
    for path in (random_path(random.Random(seed)) for seed in range(300)):
        assert list(segments(path)) == [(op, pytest.approx(at, abs=0.01)) for op, at in by_fonttools(path)], (
            path
        )


def test_a_closed_path_goes_on_from_its_start():
    assert list(segments("M1 1h4zl.5.5")) == [("m", (1, 1)), ("l", (5, 1)), ("h", ()), ("l", (1.5, 1.5))]
