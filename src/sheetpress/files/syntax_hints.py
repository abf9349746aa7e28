"""Mends the syntax errors in typed TOML and JSON that have one meaning, and explains the rest."""

import re

from sheetpress.core.errors import Problem, SheetpressError
from sheetpress.core.words import quote

# A string or a comment. One left open runs to its end, so that no text is searched twice.
VERBATIM = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_SPECIAL_SPACE = r"(?P<space>[^\S \t\r\n]|[\u200b\ufeff])"
# Such as D8, −1, 04, 4-6 or True.
_BARE_VALUE = (
    r"(?P<equals>=[ \t]*+)(?!true|false|[+-]?(?:0|[1-9]\d*+)(?![\dDd–-]))"
    r"(?P<value>(?i:\d?d\d++|[+−–-]?\d++(?:[–-]\d++)?|true|false))(?=[ \t]*+(?:[,}#\r\n]|\Z))"
)
# What a line that cannot be parsed looks like outside its strings, and the fix.
_FIXES = {
    "[“”„‘’«»]": 'Curly quotes cannot open or close text. Retype them as straight ones: "like this".',
    r"^\s*```": "Backticks mark code in a chat or on a web page. Remove this line, and the closing one.",
    r"^\s*(?://|/\*|;)": "TOML's comments begin with #, and JSON has none.",
    "[−–—]": "Use a plain hyphen for a minus sign, as in -1.",
    r"^\s*[\w-]+\s*:": 'Write key = "value", with an equals sign.',
    r"^\s*\w+ +\w[\w ]*=": "A key has no spaces. Use _ in their place.",
    r"=\s*$": 'Give a value after the equals sign, or "" for none.',
    r":\s*(?:True|False|TRUE|FALSE)\b": "Write true or false in small letters.",
    r"[=:]\s*(?!true\b|false\b|null\b)[^\W\d]": 'Put text in straight quotes: "like this".',
}


class SyntaxSlip(SheetpressError):
    """Text that is not TOML, or not JSON."""


def mended(text: str) -> str:
    """Put plain spaces between a text's words, and quotes round the dice and numbers that need them."""
    text = re.sub(f"{VERBATIM}|{_SPECIAL_SPACE}", lambda found: " " if found["space"] else found[0], text)
    return re.sub(f"{VERBATIM}|{_BARE_VALUE}", _quoted, text)


def _quoted(found: re.Match[str]) -> str:
    return found.expand(r'\g<equals>"\g<value>"') if found["value"] else found[0]


def syntax_error(text: str, number: int, language: str, reason: str) -> SyntaxSlip:
    """Make the error that quotes the line where a parser stopped, and gives the likeliest fix."""
    line = text.split("\n", number)[number - 1].strip()[:2000]
    bare = re.sub(r'"(?:[^"\\]|\\.)*+"', '""', line).partition("#")[0]
    fixes = [fix for slip, fix in _FIXES.items() if re.search(slip, bare)]
    if reason.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        fixes = ["This key or heading is given twice. Keep one."]
    elif "\\" in line:
        fixes.append(r"Write each backslash twice, as \\.")
    elif '"' in bare.replace('""', ""):
        fixes.append(
            'Close the quotes on this line. In TOML, text of several lines goes between """ and """.'
        )
    elif language == "JSON" and re.search(r"(?:^|,)\s*[]}]", bare):
        fixes.append("Check the brackets, and that no comma comes before a closing one.")
    fixes.append(f"{quote(reason)[1:-1]}. Check the quotes, commas and brackets here and on the line before.")
    return SyntaxSlip(Problem(f"line {number}", f"{quote(line)} is not {language}. {fixes[0]}"))
