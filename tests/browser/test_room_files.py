"""What only the page can show of reading and writing files: its zones, and an export's batches."""

import re
from datetime import datetime
from pathlib import Path

from playwright.sync_api import expect
from saved_games import stored
from table_driver import YOU_ACT_FIRST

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
