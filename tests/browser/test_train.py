"""Charts, the drill, puzzles, range reading, the quizzes, and the progress that they save."""

import json
import re
from itertools import combinations

import pytest
from phevaluator import evaluate_cards
from phone import double_tap, phone_sized
from playwright.sync_api import expect
from saved_games import FILL_STORAGE, back_up, overwrite, restore, stored, writes_held
from table_driver import lone_table, visit_fixture, wait_until  # noqa: F401

from holdem_core import Action, Hand
from holdem_core.cards.card import DECK
from holdem_core.service import answer
from holdem_core.service.records import write_hand
from tools.sample_hands import restore_hands, sample_hand

CARDS = [str(card) for card in DECK]


@pytest.fixture(scope="module", name="python_page")
def python_page_fixture(browser, site):
    with lone_table(browser, site, "seats=2&seed=3") as table:
        yield table.page


@pytest.fixture(name="trainer")
def gym_fixture(python_page):
    yield python_page
    assert python_page.page_errors() == []


def go(page, address):
    page.evaluate("location.hash = '#/train'")
    page.locator(".train-home").wait_for()
    if address:
        page.evaluate("address => { location.hash = `#/train/${address}` }", address)
        page.locator(".train").wait_for()


def press(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).click()


def cards_in(page, selector):
    cards = page.locator(f"{selector} [data-card]")
    cards.first.wait_for()
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def expect_scores(page, exercise, scores):
    def saved():
        found = [each for each in stored(page, "answers") if each["exercise"] == exercise]
        return sorted(each["score"] for each in found)

    wait_until(page, lambda: len(saved()) == len(scores))
    assert saved() == pytest.approx(sorted(scores), abs=0.002)


def questions(page, kind):
    """What the host's engine replies to the page's requests."""
    requests = page.evaluate("op => sentToWorkers.filter(each => each.op === op)", f"{kind}Quiz")
    return [json.loads(answer(json.dumps(request)))["reply"] for request in requests]


def test_charts_follow_the_seats_the_position_the_depth_and_the_action(trainer):
    go(trainer, "charts")
    trainer.get_by_label("Position").select_option("UTG")
    expect(trainer.get_by_role("button", name="72o: fold 100%")).to_be_visible()
    expect(trainer.get_by_role("button", name="AA: raise to 2.3")).to_be_visible()
    trainer.get_by_label("Facing").select_option("3-bet")
    trainer.get_by_label("From").select_option("BTN")
    expect(trainer.get_by_role("heading", name=re.compile("You raise.*BTN raises"))).to_be_visible()
    expect(trainer.get_by_role("button", name="72o: never gets here")).to_be_visible()
    trainer.get_by_label("Seats").select_option("2")
    expect(trainer.get_by_label("Position")).to_have_value("BTN")
    trainer.get_by_label("Stacks").select_option("10")
    expect(trainer.get_by_role("heading", name=re.compile("BB raises.*all in"))).to_be_visible()
    press(trainer, "Drill this chart")
    expect(trainer.locator(".train-prompt")).to_contain_text(re.compile("BTN, .*BB raises.*all in"))


def test_the_drill_takes_the_rarer_half_of_a_mix_and_stops_at_a_wrong_answer(trainer):
    go(trainer, "charts?position=UTG&seed=1")
    trainer.locator(".hand-grid").wait_for()
    labels = trainer.locator(".hand-grid button").evaluate_all("all => all.map(b => b.ariaLabel)")
    mixes = {hand: mix.split(", ") for hand, mix in (label.split(": ") for label in labels)}
    press(trainer, "Drill this chart")

    def dealt_mix():
        expect(trainer.locator(".big.fold")).to_be_enabled()
        return mixes[re.search(r"UTG, (\w+)", trainer.locator(".train-prompt").inner_text())[1]]

    met = []
    while len(met) < 3 or max(map(len, met)) == 1 or dealt_mix() != ["fold 100%"]:
        met.append(dealt_mix())
        trainer.keyboard.press(min(met[-1], key=lambda part: int(part.split()[-1][:-1]))[0])
        expect(trainer.locator(".dock .note")).to_contain_text(f"{len(met)} in a row")
    double_tap(trainer.locator(".big.raise"), replaced_by=trainer.get_by_text("Next hand"))
    expect(trainer.locator(".train-outcome")).to_contain_text("never plays “Raise to 2.3")
    expect(trainer.locator(".hand-grid .held")).to_have_count(1)
    expect_scores(trainer, "drill", [0] + [1] * len(met))


def folded_set():
    """Among three players, since a solve of each answer would take long."""
    dealt = Hand.deal([200] * 3, (1, 2), seed=1)
    actions = [*[Action.call()] * 3, Action.raise_to(4), Action.fold(), Action.fold()]
    holes = [["9s", "8d"], ["Kh", "Kd"], ["5s", "5c"]]
    cards = {"holes": holes, "runout": ["Kc", "7h", "2s", "3d", "4d"]}
    record = write_hand(dealt) | cards | {"actions": [str(action) for action in actions]}
    sample = sample_hand(1)
    result = {"stacks": [204, 198, 198], "net": [4, -2, -2]}
    return sample | {"record": record, "players": sample["players"][:3], "result": result}


def test_a_mistake_comes_back_in_other_suits_until_it_is_solved(trainer):
    go(trainer, "")
    restore_hands(trainer, [folded_set()])
    go(trainer, "")
    expect(trainer.get_by_role("link", name="Your mistakes")).to_contain_text(
        re.compile("[12] new")
    )
    go(trainer, "puzzles?seed=1")
    board = cards_in(trainer, ".board")
    assert [card[0] for card in board] == ["K", "7", "2"]
    assert not {*board} & {"Kc", "7h", "2s"}
    assert len(cards_in(trainer, ".stage")) == 5
    with phone_sized(trainer, 320, 460):
        expect(trainer.get_by_text("Find a better move")).to_be_in_viewport(ratio=1)
    with writes_held(trainer, "answers") as wait_for_write:
        double_tap(trainer.locator(".big.fold"), replaced_by=trainer.get_by_text("Next puzzle"))
        wait_for_write()
        expect(trainer.locator(".train-outcome")).to_contain_text("Not this time")
        expect(trainer.get_by_text("Saving…")).to_be_visible()
    expect(trainer.get_by_text(re.compile(r"It comes back in \d+ minutes"))).to_be_visible()
    best = trainer.locator(".option-list li:has-text('advised') .option-name").first.inner_text()

    def come_back(seed):
        for each in stored(trainer, "answers"):
            overwrite(trainer, "answers", each | {"time": each["time"] - 3_600_000})
        go(trainer, "")
        expect(trainer.get_by_role("link", name="Your mistakes")).to_contain_text("1 due")
        go(trainer, f"puzzles?seed={seed}")

    # With other cards the coach lets the same fold pass, as it may on the edge of a grade.
    [hand] = [each for each in stored(trainer, "hands") if each["id"] == folded_set()["id"]]
    weak = hand["record"] | {"holes": [["9s", "8d"], ["Jd", "4h"], ["5s", "5c"]]}
    overwrite(trainer, "hands", hand | {"record": weak})
    come_back(2)
    press(trainer, "Fold")
    expect(trainer.get_by_text("That is the move that was faulted")).to_be_visible()
    expect_scores(trainer, "puzzles", [0, 0])

    overwrite(trainer, "hands", hand)
    come_back(3)
    if best.startswith("Call"):
        press(trainer, "Call")
    else:
        trainer.locator(".dock [type=text]").fill(re.search(r"\d+", best)[0])
        trainer.locator(".big.raise").click()
    expect(trainer.locator(".train-outcome")).to_contain_text("Solved")
    expect(trainer.get_by_text(re.compile(r"It comes back in \d+ day"))).to_be_visible()
    expect_scores(trainer, "puzzles", [0, 0, 1])


def test_a_painted_range_is_scored_against_the_true_one(trainer):
    go(trainer, "ranges?style=nit&street=flop&seed=1")
    expect(trainer.get_by_role("button", name="Paint some hands")).to_be_disabled()
    quiz = questions(trainer, "range")[0]
    holdings = quiz["holdings"]
    amounts = [w * count for w, count in zip(quiz["steps"][-1]["grid"], holdings, strict=True)]
    painted = sorted(range(169), key=amounts.__getitem__)[-4:]
    for square in painted:
        trainer.locator(".hand-grid button").nth(square).click()
    press(trainer, "Score my read")
    size = sum(holdings[square] for square in painted)
    overlap = sum(min(holdings[s] / size, amounts[s] / sum(amounts)) for s in painted)
    expect(trainer.locator(".train-outcome")).to_contain_text("% overlap")
    expect_scores(trainer, "ranges", [overlap])


def face_up(page):
    """Your cards with the board, the opponent's with it, and the unseen cards."""
    yours, theirs, board = (
        cards_in(page, f".train-deal [aria-label={name}]") for name in ("You", "Opponent", "Board")
    )
    return yours + board, theirs + board, [c for c in CARDS if c not in yours + theirs + board]


def lead(yours, theirs, *more):
    return evaluate_cards(*theirs, *more) - evaluate_cards(*yours, *more)


def expect_outcome(page, is_right):
    expect(page.locator(".train-outcome")).to_have_attribute("data-right", str(is_right).lower())
    page.keyboard.press("n")
    expect(page.locator(".train-outcome")).to_have_count(0)


def test_who_wins_and_with_which_five(trainer):
    go(trainer, "showdown?seed=1")
    for choose in (min, max):
        yours, theirs, _ = face_up(trainer)
        ahead = lead(yours, theirs)
        press(trainer, "You" if ahead > 0 else "Opponent" if ahead else "Split")
        fives = combinations(theirs if ahead < 0 else yours, 5)
        for card in choose(fives, key=lambda five: evaluate_cards(*five)):
            trainer.locator(f"button:has([data-card='{card}'])").click()
        press(trainer, "These five")
        expect_outcome(trainer, choose is min)
    expect_scores(trainer, "showdown", [1, 0])


def test_count_the_outs(trainer):
    go(trainer, "outs?seed=1")
    with phone_sized(trainer, 320, 460):
        expect(trainer.locator(".train h2")).to_be_in_viewport(ratio=0.99)
    for error in (0, 1):
        yours, theirs, unseen = face_up(trainer)
        outs = sum(lead(yours, theirs, card) > 0 for card in unseen)
        press(trainer, f"{outs - error}$")
        expect_outcome(trainer, not error)
    expect_scores(trainer, "outs", [1, 0])


def test_call_at_this_price_and_an_unsaved_answer_is_not_counted_until_it_is_saved(trainer):
    def play(*, rightly):
        yours, theirs, unseen = face_up(trainer)
        call, pot = map(int, re.findall(r"\d+", trainer.locator(".train-words h2").inner_text()))
        leads = [lead(yours, theirs, *more) for more in combinations(unseen, 7 - len(yours))]
        equity = sum((each > 0) + (each == 0) / 2 for each in leads) / len(leads)
        press(trainer, "Call" if (equity > call / (pot + call)) == rightly else "Fold")
        expect_outcome(trainer, rightly)

    go(trainer, "price?seed=1")
    trainer.evaluate(f"() => {{ {FILL_STORAGE} }}")
    play(rightly=True)
    expect(trainer.locator(".train-progress")).to_have_text("1 not saved")
    go(trainer, "")
    answers = back_up(trainer)["records"]["answers"]
    assert [each["score"] for each in answers if each["exercise"] == "price"] == [1]
    trainer.evaluate("isFull = false")
    go(trainer, "price?seed=2")
    play(rightly=False)
    expect(trainer.locator(".train-progress")).to_have_text(re.compile(r"50% right\s*2 answered"))


@pytest.mark.parametrize(("quiz", "answer"), [("price", "Fold"), ("outs", "12")])
def test_a_double_tap_neither_skips_a_verdict_nor_answers_the_next_question(trainer, quiz, answer):
    go(trainer, f"{quiz}?seed=3")
    button = trainer.locator(".dock").get_by_role("button", name=answer)
    onward, outcome = trainer.get_by_role("button", name="Next"), trainer.locator(".train-outcome")
    double_tap(button, replaced_by=onward)
    expect(outcome).to_be_visible()
    double_tap(onward, replaced_by=button)
    expect(outcome).to_have_count(0)


def test_progress_merges_from_backups_and_shows_without_python(visit):
    def backup(numbers, *more):
        answers = [
            {"version": 1, "id": f"a{n}", "time": n, "exercise": "outs", "score": int(n >= 15)}
            for n in numbers
        ]
        return {"format": "holdem-backup", "version": 1, "records": {"answers": [*answers, *more]}}

    page = visit("seats=2").page
    damaged = {"version": 1, "id": "b", "time": 1, "exercise": "puzzles", "score": 1}
    restore(page, backup(range(10, 30)), "Added 20 training answers")
    restore(page, backup(range(20), damaged), "Added 10 training answers")
    records = back_up(page)["records"]
    assert (len(records["answers"]), records["aside"][0]["value"]) == (30, damaged)
    go(page, "")
    tile = page.get_by_role("link", name="Count the outs")
    expect(tile).to_contain_text(re.compile(r"75% in the last 20\s*30 answered"))
    tile.click()
    expect(page.locator(".train-empty")).to_contain_text("needs WebAssembly")
