"""Finds where each hand's table starts in a file of several, without parsing the whole file."""

import re
from collections.abc import Iterator

from holdem_core.formats.recorded import MAX_HAND_LENGTH

# What a comma or a bracket follows is the end of a list that has several lines.
_HEADER = (
    r"""^[ \t]*\[[ \t]*(?:(?P<bare>[\w-]+)|"(?P<basic>[^"\n]*)"|'(?P<literal>[^'\n]*)')[ \t]*\]"""
    r"[ \t]*(?:#.*)?$(?!\s*+[],])"
)
_LONG_QUOTES = ('"""', "'''")
_SHORT_TEXT = r"""#.*|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?"""
_HEADERS = re.compile(_HEADER, re.MULTILINE)
_TOKENS = re.compile(
    rf"{_HEADER}|(?<!\\)(?P<quote>{'|'.join(_LONG_QUOTES)})|{_SHORT_TEXT}", re.MULTILINE
)
_LONG_TEXT = {
    '"""': re.compile(r'(?:[^"\\]++|\\.|"(?!""))*+("{3,5})', re.DOTALL),
    "'''": re.compile(r"(?:[^']++|'(?!''))*+('{3,5})"),
}


def table_headers(text: str, *, has_more: bool = False) -> Iterator[re.Match[str]]:
    """A table whose name starts with an underscore belongs to the hand above it."""
    has_long_text = any(quote in text for quote in _LONG_QUOTES)
    found = _outside_text(text, has_more=has_more) if has_long_text else _HEADERS.finditer(text)
    return (header for header in found if not (header["bare"] or "").startswith("_"))


def table_name(header: re.Match[str]) -> str:
    return header["bare"] or header["basic"] or header["literal"] or ""


def _outside_text(text: str, *, has_more: bool) -> Iterator[re.Match[str]]:
    """A string that is never closed hides no header, so that it spoils only its own hand."""
    at = 0
    while token := _TOKENS.search(text, at):
        at = token.end()
        if token["quote"]:
            limit = at + MAX_HAND_LENGTH
            rest = _LONG_TEXT[token["quote"]].match(text, at, limit)
            if not rest and has_more and len(text) < limit:
                return
            opens_another = rest and text[at : rest.start(1)].rstrip(" \t").endswith("=")
            at = rest.end() if rest and not (opens_another and "\n" in rest[0]) else at
        elif token.lastgroup:
            yield token
