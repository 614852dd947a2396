"""Bytes into hands, alike in the page and on the command line."""

import gzip
import io
import zipfile
from datetime import UTC, datetime

import pytest

from holdem_core import read_hands
from tests.core.importing import (
    DATA,
    EUROS,
    WHOLE_EUROS,
    WHOLE_EUROS_FORMER_ID,
    imported,
    replies,
)

TEXT = EUROS.decode("cp1252")
PORTUGUESE = (DATA / "stars-portuguese.txt").read_bytes()


def zipped(data):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("hands.txt"), data)
    return buffer.getvalue()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_names_and_currency_survive_every_encoding_and_every_cut(tmp_path, encoding, line_end):
    data = (TEXT * 3).replace("\n", line_end).encode(encoding)
    (path := tmp_path / "hands.txt").write_bytes(data)
    for size in (4, 52, 40_000):
        hands = imported(data, size)
        assert [hand["id"] for hand in hands] == [hand.identity for hand in read_hands(path)]
        for hand in hands:
            stacks = dict(zip(hand["names"], hand["result"]["stacks"], strict=True))
            assert stacks == {"Jörg": 1015, "Jürg": 995, "Zoé": 990}
            assert hand["source"]["currency"] == "EUR"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_is_not_cut_at_bytes_that_only_look_like_a_line_end(encoding):
    name = "\u0100\u0a15\u0100🂡"
    (hand,) = imported(f"\ufeff{TEXT.replace('Zoé', name)}".encode(encoding), 4)
    assert name in hand["names"]


def test_text_copied_from_a_web_page_reads_the_same():
    for copied in (TEXT.replace(" ", "\xa0"), TEXT.replace("  ", " \xa0")):
        assert imported(copied.encode()) == imported(EUROS)
    (hand,) = imported(TEXT.replace("Zoé", "Z\xa0é").encode())
    assert "Z\xa0é" in hand["names"]


def test_phh_copied_from_a_chat_or_a_web_page_reads_the_same():
    text = (DATA / "quirks/zone.phh").read_text(encoding="utf-8").replace('"A"', '"A\xa0n"')
    for copied in (f"```toml\n{text}\n```\n", text.replace("= ", "=\xa0")):
        (hand,) = imported(copied.encode())
        assert [hand] == imported(text.encode())
        assert hand["names"][0] == "A\xa0n"


def test_a_hand_names_the_id_that_the_first_release_gave_it():
    (hand,) = imported(WHOLE_EUROS.encode("cp1252"))
    assert WHOLE_EUROS_FORMER_ID in hand["formerIds"]


def test_a_hand_in_a_named_zone_keeps_its_former_id_and_can_repair():
    data = WHOLE_EUROS.replace("10:00:00 ET", "15:00:00 CET").encode("cp1252")
    (hand,) = imported(data)
    assert hand["time"] == 1000 * datetime(2025, 3, 4, 14, tzinfo=UTC).timestamp()
    assert WHOLE_EUROS_FORMER_ID in hand["formerIds"]
    assert not hand["isExport"]


def test_names_that_differ_only_in_an_accent_make_two_hands():
    one, other = imported((TEXT + TEXT.replace("Zoé", "Zoë")).encode())
    assert one["id"] != other["id"]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(40), "a picture (PNG)"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0" + bytes(40), "a picture (JPG)"),
        (gzip.compress(EUROS, mtime=0), "a gz archive"),
        (b"%PDF-1.7\na = 1", "a PDF document"),
        (b"{\\rtf1\\ansi " + EUROS, "a rich text document"),
        (TEXT.encode("utf-16-le"), "UTF-16 with no byte-order mark"),
        (PORTUGUESE, "save hand histories in English"),
        (TEXT.replace("Seat", "Platz").encode(), "save hand histories in English"),
        ("Main PokerStars n°1 :\nSiège 1 : Zoé (5 en jetons)".encode(), "in another language"),
        (b"Full Tilt Poker Game #1: Table Elm\n", "from Full Tilt"),
        (b"player_nickname,player_id,buy_in\n", "a PokerNow ledger"),
        (b'{"format":"holdem-backup","version":1}', "restore it in Settings"),
        (b"PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $1", "a tournament's summary"),
        (b"BM = my notes\nsize = = 3\n[table]\n", "no hand was found"),
        (b"", "the file is empty"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_read_is_told_what_it_is_and_what_is_read(tmp_path, content, told):
    (refusal,) = imported(content)
    assert told in refusal["error"]
    assert "Holdem reads PHH" in refusal["error"]
    (path := tmp_path / "file").write_bytes(content)
    errors = []
    assert list(read_hands(path, lambda *error: errors.append(error))) == []
    assert errors == [tuple(refusal.values())]


@pytest.mark.parametrize("content", [PORTUGUESE * 5000, zipped(EUROS * 5000)], ids=["text", "zip"])
def test_a_long_unreadable_file_is_refused_once_and_early(content):
    assert len(imported(content)) == 1
    assert len(list(replies(content))) <= 3
