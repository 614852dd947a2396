"""What only the page can show of reading and writing files: its zones, and an export's batches."""

import re
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect
from saved_games import stored
from table_driver import YOU_ACT_FIRST

from holdem_core import read_hands, review_hand
from tests.core.test_phh import phh

ZONE = (Path(__file__).parents[1] / "core" / "data" / "quirks" / "zone.phh").read_text()
MORE_THAN_A_BATCH = 45


def test_zones_are_exact_and_every_exported_hand_has_its_own_number(page, site):
    hands = (
        f"[{place}]\nhand = 250000000001\n{ZONE.replace('cbr 60', f'cbr {60 + place}')}"
        for place in range(MORE_THAN_A_BATCH)
    )
    page.goto(f"{site}?{YOU_ACT_FIRST}#/history")
    page.get_by_role("button", name="Import").click()
    file = {"name": "hands.phhs", "mimeType": "text/plain", "buffer": "".join(hands).encode()}
    page.get_by_label("Choose files").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text(f"Added {MORE_THAN_A_BATCH} hands")
    time = 1000 * datetime.fromisoformat("2024-07-02T03:00Z").timestamp()
    assert {hand["time"] for hand in stored(page, "hands")} == {time}

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the listed hands").click()
    numbers = re.findall(r"Hand #(\d+):.*23:00:00 ET", download.value.path().read_text())
    assert len(set(numbers)) == MORE_THAN_A_BATCH
    assert "250000000001" in numbers


def test_imported_hands_are_graded_with_their_stakes_rake_as_in_python(page, site, tmp_path):
    shove = ["d dh p1 ????", "d dh p2 AhAd", "d dh p3 ????", "p3 f", "p1 cbr 200"]
    shown = ["p2 cc", "d db 2c7d9h", "d db Js", "d db 3c", "p1 sm KhKd", "p2 sm AhAd"]
    table = {"blinds_or_straddles": [10, 20, 0], "min_bet": 20, "starting_stacks": [200] * 3}
    folded = phh([*shove, "p2 f"], **table, _hero=2)
    raked = phh([*shove, *shown], **table, _hero=2, finishing_stacks=[0, 360, 200])
    path = tmp_path / "session.phhs"
    path.write_text(f"[folded]\n{folded}[raked]\n{raked}")
    page.goto(f"{site}?{YOU_ACT_FIRST}#/history")
    page.get_by_role("button", name="Import").click()
    page.get_by_label("Choose files").set_input_files(path)
    expect(page.get_by_role("dialog")).to_contain_text("Added 2 hands")
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="2 hands")).to_be_visible()
    expect(page.locator(".backlog")).to_have_count(0, timeout=60_000)
    (fold,) = review_hand(next(read_hands(path)), 1)
    assert stored(page, "blocks")[0]["faults"]["loss"] == [pytest.approx(fold.loss_bb)]

    page.locator(".hand-list li", has_text="Blunder").get_by_role("link").click()
    expect(page.locator(".method")).to_contain_text("Values count a rake of 10%, up to")
