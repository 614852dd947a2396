"""Folders and zips of hand histories."""

import json
import zipfile

import pytest

from holdem_core import InvalidInput, read_hands
from holdem_core.formats import files
from tests.core.rooms import HOME_GAME, ROOMS, text_of
from tests.core.test_cli import holdem

CONTENT = {
    "a/888.txt": text_of("888.txt"),
    "a/b/winamax.txt": text_of("winamax.txt", "Hero calls 0.30€", "Hero calls 0.35€"),
    "notes.txt": "Play tighter.",
    "summary.txt": "Winamax Poker - Tournament summary : Evening(77)\n",
}


@pytest.fixture
def archive(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "hands.zip", "w") as made:
        for name, text in CONTENT.items():
            made.writestr(name, text)
    return path


def read(path):
    errors = []
    return [hand.id for hand in read_hands(path, lambda *error: errors.append(error))], errors


@pytest.mark.parametrize("within", ["", "hands.zip/"], ids=["folder", "zip"])
def test_other_files_are_counted_and_a_refused_hand_names_its_file(archive, within):
    with zipfile.ZipFile(archive) as made:
        made.extractall(folder := archive.with_name("unpacked"))
    status, out, err = holdem("replay", archive if within else folder, "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert [(line["id"], line.get("file")) for line in lines] == [
        ("101", None),
        ("102", None),
        ("9-101-1741983330", f"{within}a/b/winamax.txt"),
        ("9-102-1741986005", None),
    ]
    assert status == 1
    assert "files skipped because they hold no hands: 2" in err


def test_a_zip_in_a_folder_is_opened(archive):
    ids, errors = read(archive.parent)
    assert ids == ["101", "102", "9-102-1741986005"]
    assert [place for place, _ in errors] == ["hands.zip/a/b/winamax.txt: 9-101-1741983330"]


def test_a_zip_that_unpacks_to_too_much_is_refused_whole(archive, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 10**6)
    with zipfile.ZipFile(archive, "a", zipfile.ZIP_DEFLATED) as made:
        made.writestr("large.txt", " " * 10**6)
    assert read(archive) == ([], [("hands.zip", "a zip may unpack to at most 1 MB")])


def test_a_file_too_large_costs_only_itself(archive, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 10**6)
    with zipfile.ZipFile(archive, "a", zipfile.ZIP_DEFLATED) as made:
        made.writestr("large.txt", " " * (10**6 + 1))
    ids, errors = read(archive)
    assert (len(ids), errors[-1]) == (3, ("hands.zip/large.txt", "a file may be at most 1 MB"))


def test_a_cut_zip_is_refused(archive):
    archive.write_bytes(archive.read_bytes()[:-100])
    assert read(archive) == ([], [("hands.zip", "this zip is damaged or cut short")])


def test_a_damaged_member_costs_only_itself(archive):
    archive.write_bytes(archive.read_bytes().replace(b"Table Elm", b"Table Oak"))
    ids, ((place, cause), _) = read(archive)
    assert (ids, place) == (["9-102-1741986005"], "hands.zip/a/888.txt")
    assert "cannot be unpacked" in cause


def test_a_folder_with_no_hands_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text(CONTENT["notes.txt"])
    with pytest.raises(InvalidInput, match="no hand history was found in it"):
        list(read_hands(tmp_path))


@pytest.mark.parametrize("size", [4000, 40_000])
def test_a_pokernow_log_is_read_oldest_first(size, monkeypatch):
    monkeypatch.setattr(files, "SLICE_BYTES", size)
    assert read(ROOMS / HOME_GAME) == (["1", "2", "3", "4", "5"], [])


def test_review_takes_the_named_player_as_an_unknown_owner(tmp_path):
    rows = text_of(HOME_GAME).splitlines(keepends=True)
    kept = [rows[0], *(row for row in rows if "T20:02" in row)]
    (path := tmp_path / "log.csv").write_text("".join(kept), encoding="utf-8")
    status, out, _ = holdem("review", path, "--player", "Hero", "--jobs", "1", "--json")
    assert (status, [json.loads(line)["action"] for line in out.splitlines()]) == (
        0,
        ["cc", "cbr 6"],
    )
