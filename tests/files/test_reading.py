"""Text is read in its own encoding, or asked about."""

import subprocess
import sys

import pytest

from sheetpress.core.errors import SheetpressError
from sheetpress.files.loading import read_characters
from sheetpress.files.reading import UnclearEncoding, decode
from sheetpress.games import find_game

NAMES = {
    "cp1250": "Michał Przykład",
    "cp1251": "Жанна Образец",
    "cp1254": "Ayşe Yılmaz",
    "shift_jis": "山田太郎",
    "gbk": "张三丰",
    "mac_roman": "Jürgen Muster",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_unicode_and_western_text_need_no_question(encoding):
    text = "Name,Game\nJosé Peña,Droids\nZoë O’Neil,Droids\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(("encoding", "name"), NAMES.items())
def test_other_text_is_shown_both_ways_and_the_first_answer_reads_it(encoding, name):
    data = f'game = "dead-labor"\nname = "{name}"'.encode(encoding)
    with pytest.raises(UnclearEncoding) as question:
        read_characters(data, find_game)
    assert name in str(question.value) and len(set(question.value.readings.values())) == 2
    (answer,) = question.value.problems[0].hints[0].values
    assert read_characters(data, find_game, answer)[0].name == name


def test_an_answer_does_not_garble_a_file_in_unicode():
    assert decode("Michał".encode(), "windows-1250") == decode("Michał".encode("utf-16"), "cp932") == "Michał"


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("windows1250x", 'Did you mean "windows-1250"'), ("hex", "Unknown encoding"), ("utf-8", "not in utf-8")],
)
def test_a_wrong_encoding(encoding, message):
    with pytest.raises(SheetpressError, match=message):
        decode("Michał".encode("cp1250"), encoding)


def test_utf_8_does_not_load_the_detector():
    code = "import sys, sheetpress.files.reading as r; r.decode('Zoë'.encode()); print(*sys.modules)"
    assert b"chardet" not in subprocess.check_output([sys.executable, "-c", code])
