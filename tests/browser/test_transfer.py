"""Hand histories into the page and out again."""

from pathlib import Path

from playwright.sync_api import expect
from saved_games import stored
from table_driver import YOU_ACT_FIRST

from holdem_core import read_hands

ROOMS = Path(__file__).parents[1] / "core" / "data" / "rooms.txt"
TEXT = ROOMS.read_text(encoding="utf-8")
DROP = """(panel, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.txt"));
  panel.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def choose(page, content):
    file = {"name": "hands.txt", "mimeType": "text/plain", "buffer": content}
    page.get_by_label("Choose files").set_input_files(file)


def expect_report(page, text):
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text(text)


def test_hands_come_in_once_however_they_are_brought_and_go_out_whole(page, site):
    page.goto(f"{site}?{YOU_ACT_FIRST}#/history")
    page.get_by_role("button", name="Import").click()
    choose(page, TEXT.encode("utf-8-sig"))
    expect_report(page, "Added 4 hands. Skipped 1 hand of other games.")
    hands = list(read_hands(ROOMS))
    nets = {hand["id"]: hand["result"]["net"] for hand in stored(page, "hands")}
    assert nets.keys() == {hand.identity for hand in hands}
    assert nets[hands[0].identity] == [-5, -10, 100, -95]

    choose(page, TEXT.replace("Total pot $80", "Total pot $81").encode("utf-16"))
    again = "Added 0 hands. Already here: 3 hands. Skipped 1 hand of other games. Refused: 1."
    expect_report(page, again)
    expect(page.get_by_role("list", name="Refused hands")).to_contain_text("1005 'Total pot $81")

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the listed hands").click()
    exported = download.value.path()
    assert {hand.identity for hand in read_hands(exported)} == nets.keys()

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Import").click()
    page.get_by_label("Pasted hands").fill(exported.read_text(encoding="utf-8"))
    page.get_by_role("button", name="Import the pasted text").click()
    expect_report(page, "Added 0 hands. Already here: 4 hands.")

    page.get_by_role("region", name="Import").evaluate(DROP, TEXT * 1000)
    expect(page.get_by_role("progressbar", name="Importing")).not_to_have_attribute("value", "0")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text("Cancelled.")
    assert len(stored(page, "hands")) == 4


def test_without_python_the_panel_says_what_it_needs(page, site):
    page.goto(f"{site}?engine=fallback#/history")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("dialog")).to_contain_text("needs WebAssembly")
