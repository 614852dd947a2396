"""Says what a file is when it is not a hand history that can be read."""

import re

_WHAT_IS_READ = "Holdem reads PHH, and hand histories in English in PokerStars' or GGPoker's text"
_OPENING = 100

_ARCHIVES = ("zip", "gz", "bz2", "xz", "7z", "rar", "tar", "zst")
_DOCUMENTS = {
    "pdf": "a PDF document",
    "rtf": "a rich text document",
    **dict.fromkeys(("doc", "docx", "odt"), "a word processor's document"),
    **dict.fromkeys(("xls", "xlsx", "ods"), "a spreadsheet"),
}
_MEDIA = {"image": "a picture", "video": "a video", "audio": "a sound recording"}

_OTHER_ROOM = "this is a hand history from {}, whose format is not read"
_SIGNS = {
    r'\A\s*\{\s*"format": ?"holdem-backup"': "this is a backup: restore it in Settings",
    r'^\s*\{?\s*"ohh"\s*:': "this is an Open Hand History (OHH) file, whose format is not read",
    r"\A\s*<(?i:!doctype html|html)": "this is a web page: save the hands as plain text",
    r"^\*{5} .{1,30} Hand History for Game": _OTHER_ROOM.format("888poker's network"),
    r"^\*{5} Hand History [Ff]or Game": _OTHER_ROOM.format("partypoker or 888poker"),
    r"^(?:Ignition|Bovada|Bodog) Hand #": _OTHER_ROOM.format("Ignition, Bovada or Bodog"),
    r"<session sessioncode=|<game gamecode=": _OTHER_ROOM.format("the iPoker network"),
    r"^Winamax Poker - |^\*\*\* ANTE/BLINDS": _OTHER_ROOM.format("Winamax"),
    r"^Game started at: |^(?:Game )?Hand #\d+ - ": _OTHER_ROOM.format("the Winning Poker Network"),
    r"^Full Tilt Poker Game #": _OTHER_ROOM.format("Full Tilt"),
    r"\Aentry,at,order": "this is a PokerNow log: convert it to PokerStars' text first",
    r"^(?:PokerStars )?Tournament #\d+, .*\n+Buy-[Ii]n": (
        "this is a tournament's summary, which holds no hands"
    ),
}
_ROOM_AND_NUMBER = re.compile(r"^(?=.{0,60}Poker).{0,60}[#№º°] ?\w{0,4}\d", re.MULTILINE)
_ANY_SEAT = re.compile(r"^(\w{2,15}) \d{1,2} ?: .{1,80}\(.{0,40}\d", re.MULTILINE)


def describe_binary(opening: bytes) -> str | None:
    """From the start of a file that has no byte-order mark. None if it is plain text."""
    import filetype

    kind = filetype.guess(opening)
    if kind and kind.extension in _DOCUMENTS:
        return _refusal(f"this is {_DOCUMENTS[kind.extension]}: save the hands as plain text")
    # Text may start with the two letters that mark some other kind of file.
    if b"\0" not in (opening if kind else opening[:_OPENING]):
        return None
    if not kind:
        return _refusal("this is not a text file, or it is UTF-16 with no byte-order mark")
    if kind.extension in _ARCHIVES:
        return _refusal(f"this is a {kind.extension} archive: unpack it first")
    medium = _MEDIA.get(kind.mime.partition("/")[0], "a binary file")
    return _refusal(f"this is {medium} ({kind.extension.upper()})")


def describe_foreign(text: str) -> str | None:
    """None unless it is plainly of another room, language or kind."""
    for sign, cause in _SIGNS.items():
        if re.search(sign, text, re.MULTILINE):
            return _refusal(cause)
    seat_words = set(_ANY_SEAT.findall(text))
    if seat_words and "Seat" not in seat_words and _ROOM_AND_NUMBER.search(text):
        return _refusal(
            "this hand history is in another language: set the poker room's program to save hand"
            " histories in English"
        )
    return None


def describe_handless(text: str) -> str:
    cause = "no hand was found" if text.strip() else "no hand was found: the file is empty"
    return describe_foreign(text) or _refusal(cause)


def _refusal(cause: str) -> str:
    return f"{cause}. {_WHAT_IS_READ}"
