"""Random taps, keys, rotations and navigation, through the browser's own input."""

import time
from collections import Counter, deque
from collections.abc import Callable
from random import Random

from playwright.sync_api import ViewportSize

from tools.bench.site import site_in_chromium
from tools.strain.visit import PHONE, Fault, Visit

KEYS = [
    *"fffcccccrrbnnnn123atvhulisope,.w", "Space", "Enter", "Escape", "Escape", "Tab", "Shift+Tab",
    "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "Backspace",
]  # fmt: skip
TEXTS = [
    "0",
    "-5",
    "37",
    "1e9",
    "2,5",
    "99999999999999999999",
    "3 bb",
    "AKs,QQ+",
    "Ah",
    "<b>%",
    "😀",
]
SCREENS = [
    "play", "history", "stats", "train", "train/drill", "train/puzzles", "equity", "learn",
    "settings", "spot", "review/nothing", "nowhere", "solve", "solve", "solve?play",
    "train/postflop", "train/my-ranges", "train/bubble", "opponents",
]  # fmt: skip
QUERIES = [
    "", "", "?pace=instant", "?pace=instant&seats=2&difficulty=expert", "?pace=fast&seats=10",
    "?pace=instant&engine=fallback",
]  # fmt: skip
SIZES = [(390, 844), (320, 568), (768, 1024), (1280, 800)]
STEPS_BETWEEN_PROOFS = 250
STEPS_TOLD = 12


class Monkey:
    """Each step tells what it did. None waits for the page, so they land in mid-animation."""

    def __init__(self, visit: Visit, seed: int) -> None:
        self._visit, self._page, self._luck = visit, visit.page, Random(seed)
        self._page.on("filechooser", lambda _: None)  # keeps the system's own dialog shut
        self.taken: Counter[str] = Counter()
        self.places: Counter[str] = Counter()
        # Each step's weight at the table, and on another screen or in a sheet.
        self._weights: dict[Callable[[], str], tuple[float, float]] = {
            self.tap_dock: (44, 8),
            self.tap_control: (14, 48),
            self.tap_anywhere: (2, 4),
            self.press_key: (30, 16),
            self.type_text: (2, 3),
            self.rotate: (3, 3),
            self.navigate: (3, 2),
            self.go_back: (1, 3),
            self.return_to_table: (0, 12),
            self.reload: (0.3, 0.3),
        }

    def tap_control(self, area: str = "body") -> str:
        control = self._visit.call("findControl", area, self._luck.random())
        return f"{self._tap(control['x'], control['y'])} on {control['name']!r}"

    def tap_dock(self) -> str:
        return self.tap_control(".dock .buttons")

    def tap_anywhere(self) -> str:
        size = self._size()
        return self._tap(self._luck.randrange(size["width"]), self._luck.randrange(size["height"]))

    def press_key(self) -> str:
        self._page.keyboard.press(key := self._luck.choice(KEYS))
        return key

    def type_text(self) -> str:
        self._page.keyboard.press("t")
        self._page.keyboard.insert_text(text := self._luck.choice(TEXTS))
        return text

    def rotate(self) -> str:
        size = self._size()
        width, height = self._luck.choice([*SIZES, *[(size["height"], size["width"])] * 6])
        self._page.set_viewport_size({"width": width, "height": height})
        return f"{width} × {height}"

    def navigate(self) -> str:
        self._show(screen := self._luck.choice(SCREENS))
        return screen

    def go_back(self) -> str:
        way = self._luck.choice(["Back", "Back", "Forward"])
        self._page.evaluate(f"navigation.canGo{way} && history.{way.lower()}()")
        return way

    def return_to_table(self) -> str:
        self._page.keyboard.press("Escape")
        self._show("play")
        return "play"

    def reload(self) -> str:
        """Now and then the address asks for another pace, or for a practice table."""
        if query := self._luck.choice(QUERIES):
            self._page.evaluate("(query) => history.replaceState(null, '', query)", query)
        self._page.reload()
        self._page.locator(".top-bar").first.wait_for()
        return self._page.url

    def _show(self, screen: str) -> None:
        self._page.evaluate("(screen) => { location.hash = `#/${screen}` }", screen)

    def _size(self) -> ViewportSize:
        return self._page.viewport_size or PHONE

    def _tap(self, x: float, y: float) -> str:
        by, times = self._luck.choice(["finger", "mouse"]), self._luck.choice([1] * 7 + [2])
        if by == "mouse":
            self._page.mouse.click(x, y, click_count=times)
        else:
            for _ in range(times):
                self._page.touchscreen.tap(x, y)
        return f"{by} × {times} at {x:.0f}, {y:.0f}"

    def run(self, steps: int) -> None:
        """Inspects the page after each step, and at the end proves that every table plays on."""
        told: deque[str] = deque(maxlen=STEPS_TOLD)
        try:
            for _ in range(steps):
                place = self._visit.call("inspect", self._visit.patience_ms)
                self.places[place] += 1
                weights = [pair[place != "play"] for pair in self._weights.values()]
                (step,) = self._luck.choices([*self._weights], weights)
                self.taken[step.__name__] += 1
                told.append(f"{self.taken.total()}. {step.__name__}: {step()}")
            self._visit.call("inspect", self._visit.patience_ms)
            self._show("play")
            self._visit.call("pressEveryTable", self._visit.patience_ms)
        except Fault as fault:
            raise Fault("\n".join([str(fault), f"At {self._page.url}, after:", *told])) from None


def monkey(steps: int, seed: int) -> bool:
    with site_in_chromium() as (_, browser, address):
        context = browser.new_context(viewport=PHONE, has_touch=True, accept_downloads=False)
        visit = Visit(context, f"{address}?pace=instant", seed)
        player, began = Monkey(visit, seed), time.monotonic()
        for done in range(0, steps, STEPS_BETWEEN_PROOFS):
            player.run(min(STEPS_BETWEEN_PROOFS, steps - done))
            hands = visit.call("countHands")["stored"]
            print(
                f"{player.taken.total()} steps, {time.monotonic() - began:.0f} s: {hands} hands",
                flush=True,
            )
    print(f"No error, illegal state or stuck table.\nSteps: {dict(player.taken.most_common())}")
    print(f"Taken at: {dict(player.places.most_common())}")
    return True
