"""Hand histories into the page and out again."""

from playwright.sync_api import expect
from saved_games import restore, stored, writes_held
from table_driver import TWIN, YOU_ACT_FIRST

from holdem_core import read_hands
from tests.core.importing import DATA, EUROS, WHOLE_EUROS, WHOLE_EUROS_FORMER_ID, imported
from tools.sample_hands import restore_hands

ROOMS = DATA / "rooms.txt"
TEXT = ROOMS.read_text(encoding="utf-8")
# WHOLE_EUROS in Windows-1252, as version 0.1.0 stored it.
MISREAD = {
    "version": 1, "id": WHOLE_EUROS_FORMER_ID, "time": 1741100400000, "you": 2, "table": None,
    "record": {
        "setup": {
            "structure": "no-limit", "stacks": [1000] * 3, "blinds": [5, 10, 0], "posts": [0] * 3,
            "antes": [0] * 3, "smallBlind": 5, "bigBlind": 10, "minBet": 10, "bigBet": 20,
        },
        "holes": [[], [], ["Ac", "Kh"]], "runout": [], "mucked": [],
        "actions": ["cbr 30", "f", "f"],
    },
    "players": [{"name": name, "style": None} for name in ("Max", "Zo\ufffd", "J\ufffdrg")],
    "result": {"stacks": [995, 990, 1015], "net": [-5, -10, 15]},
    "source": {
        "number": "21", "event": "", "currency": "", "chipsPerUnit": 1, "rake": 0, "reruns": [],
        "cashedOut": [],
    },
}  # fmt: skip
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
    refused = page.get_by_role("list", name="Refused hands")
    expect(refused).to_contain_text("hands.txt: 1005 'Total pot $81")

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


def test_an_import_and_an_export_go_on_behind_the_table(page, site):
    page.goto(f"{site}?{YOU_ACT_FIRST}#/history")
    page.get_by_role("button", name="Import").click()
    with writes_held(page, "stars") as wait_for_write:
        choose(page, b"\n".join(EUROS.replace(b"#21", b"#%d" % n) for n in range(100)))
        wait_for_write()
        choose(page, (DATA / "stars-portuguese.txt").read_bytes())
        page.mouse.click(2, 2)
        page.get_by_role("link", name="Play", exact=True).click()
        notice = page.get_by_role("region", name="Importing")
        expect(notice.get_by_role("progressbar")).to_be_visible()
    expect(notice.get_by_role("status")).to_have_text("Added 100 hands. Refused: 1.")
    notice.get_by_role("button", name="Details").click()
    expect(page.get_by_role("list", name="Refused hands")).to_contain_text("in English")
    page.keyboard.press("Escape")
    expect(notice).to_have_count(0)

    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("heading", name="100 hands")).to_be_visible()
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download, writes_held(page, "stars"):
        page.get_by_role("button", name="Save the listed hands").click()
        page.keyboard.press("Escape")
        page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_role("region", name="Exporting")).to_contain_text("Saved 100 hands.")
    assert len(list(read_hands(download.value.path()))) == 100


def test_importing_again_repairs_what_the_first_release_misread(page, site):
    page.goto(f"{site}?{YOU_ACT_FIRST}#/history")
    expect(page.get_by_text("No hands of yours yet")).to_be_visible()
    restore_hands(page, [MISREAD])
    page.go_back()
    page.set_viewport_size({"width": 360, "height": 640})
    row = page.locator(".hand-list li")
    expect(row.locator(".when")).to_have_text("Mar 4, 2025 · imported", use_inner_text=True)
    expect(row.locator(".when")).to_be_visible()
    expect(row.locator(".net")).to_have_text("+1.5 bb")
    row.get_by_role("button", name="Star").click()

    page.get_by_role("button", name="Import").click()
    raked = WHOLE_EUROS.replace("collected €25", "collected €20").replace("Rake €0", "Rake €5")
    choose(page, raked.encode("cp1252"))
    expect_report(page, "Added 0 hands. Repaired 1 hand.")
    choose(page, raked.encode("utf-8"))
    expect_report(page, "Added 0 hands. Already here: 1 hand.")
    page.keyboard.press("Escape")
    (hand,) = stored(page, "hands")
    assert (hand["id"], hand["source"]["currency"]) == (WHOLE_EUROS_FORMER_ID, "EUR")
    assert [player["name"] for player in hand["players"]] == ["Max", "Zoé", "Jörg"]
    expect(row.locator(".net")).to_have_text("+1 bb")
    expect(row.locator(".when")).to_have_text("Mar 4, 2025 · PokerStars", use_inner_text=True)
    expect(row.locator(".mark")).not_to_have_text("Ungraded")
    expect(row.get_by_role("button", name="Star")).to_have_attribute("aria-pressed", "true")


def test_an_old_backup_adds_no_hand_that_was_imported_afresh(page, site):
    page.goto(f"{site}?{TWIN}&{YOU_ACT_FIRST}")
    (fresh,) = imported(WHOLE_EUROS.encode())
    players = [{"name": name, "style": None} for name in fresh["names"]]
    restore_hands(page, [fresh | {"version": 1, "players": players, "table": None}])
    another = MISREAD | {"id": "another", "source": MISREAD["source"] | {"number": "22"}}
    records = {"hands": [MISREAD, another], "stars": [{"version": 1, "id": MISREAD["id"]}]}
    restore(page, {"format": "holdem-backup", "version": 1, "records": records}, "Starred 1 hand")
    assert {hand["id"] for hand in stored(page, "hands")} == {fresh["id"], "another"}
    assert [star["id"] for star in stored(page, "stars")] == [fresh["id"]]


def test_without_python_the_panel_says_what_it_needs(page, site):
    page.goto(f"{site}?engine=fallback#/history")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("dialog")).to_contain_text("needs WebAssembly")
