"""Says what a file is when it is not a hand history that can be read."""

import re

from holdem_core.formats.recorded import BadHand, OtherFile, Summary

_WHAT_IS_READ = (
    "Holdem reads PHH, Open Hand History, and hand histories in English from PokerStars, GGPoker,"
    " PokerNow, Winamax, 888poker, partypoker, iPoker, WPN and Ignition"
)
# One zero byte in text is damage.
_OPENING, _MOST_ZEROS = 100, 1

_ARCHIVES = ("zip", "gz", "bz2", "xz", "7z", "rar", "tar", "zst")
_DOCUMENTS = {
    "pdf": "a PDF document",
    "rtf": "a rich text document",
    **dict.fromkeys(("doc", "docx", "odt"), "a word processor's document"),
    **dict.fromkeys(("xls", "xlsx", "ods"), "a spreadsheet"),
}
_MEDIA = {"image": "a picture", "video": "a video", "audio": "a sound recording"}

_OTHER_ROOM = "this is a hand history from {}, whose format is not read"
_SUMMARY = "this is a tournament's summary, which holds no hands"
_SIGNS: dict[str, tuple[type[BadHand], str]] = {
    r'\A\s*\{\s*"format": ?"holdem-backup"': (BadHand, "this is a backup: restore it in Settings"),
    r"\A\s*<(?i:!doctype html|html)": (
        OtherFile,
        "this is a web page: save the hands as plain text",
    ),
    r"^Full Tilt Poker Game #": (BadHand, _OTHER_ROOM.format("Full Tilt")),
    r"^(?:PokerStars )?Tournament #\d+, .*\n+Buy-[Ii]n": (Summary, _SUMMARY),
    r"^Winamax Poker - Tournament summary|^\*{5} .{0,40}Tournament Summary": (Summary, _SUMMARY),
    r'\A\s*\{\s*"ots"\s*:|"tournament_finishes_and_winnings"': (Summary, _SUMMARY),
    r'\A"?player_nickname\W': (Summary, "this is a PokerNow ledger: download the game's log"),
    r'"handVersion"\s*:': (BadHand, "this is PokerNow's JSON: download the game's CSV log"),
}
_SEAT = re.compile(r"^Seat \d{1,4}: ", re.MULTILINE)
_ROOM_AND_NUMBER = re.compile(r"^(?=.{0,60}Poker).{0,60}[#№º°] ?\w{0,4}\d", re.MULTILINE)
_ANY_SEAT = re.compile(r"^(\w{2,15}) \d{1,2} ?: .{1,80}\(.{0,40}\d", re.MULTILINE)


def describe_binary(name: str, opening: bytes) -> BadHand | None:
    """From the start of a file that has no byte-order mark. None if it is plain text."""
    import filetype

    kind = filetype.guess(opening)
    if kind and kind.extension in _DOCUMENTS:
        cause = f"this is {_DOCUMENTS[kind.extension]}: save the hands as plain text"
        return OtherFile(name, _refusal(cause))
    # Text may start with the two letters that mark some other kind of file.
    if (opening if kind else opening[:_OPENING]).count(0) <= _MOST_ZEROS:
        return None
    if not kind:
        # Every other byte of English in UTF-16 is a zero.
        is_text = not any(opening[:_OPENING:2]) or not any(opening[1:_OPENING:2])
        cause = "this is not a text file, or it is UTF-16 with no byte-order mark"
        return (BadHand if is_text else OtherFile)(name, _refusal(cause))
    if kind.extension in _ARCHIVES:
        return BadHand(name, _refusal(f"this is a {kind.extension} archive: unpack it first"))
    medium = _MEDIA.get(kind.mime.partition("/")[0], "a binary file")
    return OtherFile(name, _refusal(f"this is {medium} ({kind.extension.upper()})"))


def describe_foreign(name: str, text: str) -> BadHand | None:
    """None unless it is plainly of another room, language or kind."""
    for sign, (kind, cause) in _SIGNS.items():
        if re.search(sign, text, re.MULTILINE):
            return kind(name, _refusal(cause))
    seat_words = set(map(str.title, _ANY_SEAT.findall(text)))
    if seat_words and "Seat" not in seat_words and _ROOM_AND_NUMBER.search(text):
        cause = (
            "this hand history is in another language: set the poker room's program to save hand"
            " histories in English"
        )
        return BadHand(name, _refusal(cause))
    return None


def describe_handless(name: str, text: str) -> BadHand:
    if foreign := describe_foreign(name, text):
        return foreign
    if _SEAT.search(text):
        return BadHand(name, _refusal("no hand was found: its room or its first line is not known"))
    cause = "no hand was found" if text.strip() else "no hand was found: the file is empty"
    return OtherFile(name, _refusal(cause))


def _refusal(cause: str) -> str:
    return f"{cause}. {_WHAT_IS_READ}"
