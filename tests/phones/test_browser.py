"""The page in a real browser, at a phone's size, on loopback. SHOTS names a folder for pictures."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from compendium import suggest
from compendium.sitting.gestures import Gestures

NAME = "<b>Žofie</b>"
CUT_THE_LINE_AT_A_MOVE = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (!text.includes("move")) return send.call(this, text);
        WebSocket.prototype.send = send;
        this.close();
    };
}"""
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]


@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def new_phone(browser):
    contexts, faults = [], []

    def opened(address):
        contexts.append(
            browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda entry: "Content Security" in entry.text and faults.append(entry.text))
        page.goto(address)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


def look(page, name):
    if folder := os.environ.get("SHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))
        page.set_viewport_size({"width": 640, "height": 360})
        page.screenshot(path=Path(folder, f"{name}-sideways.png"))
        page.set_viewport_size({"width": 360, "height": 640})


def held(page):
    return page.eval_on_selector_all("[data-card]", "cards => cards.map(card => card.dataset.card)")


def tap(page, selector):
    """With a finger, on the corner that other cards leave free."""
    x, y = page.eval_on_selector(
        selector,
        """thing => {
            thing.scrollIntoView({block: "nearest"});
            const box = thing.getBoundingClientRect();
            return [box.x + Math.min(14, box.width / 2), box.y + Math.min(24, box.height / 2)];
        }""",
    )
    page.mouse.click(x, y)


def make(host, page, move):
    sitting, made = host.room.table.sitting, len(host.match.played)
    seat, target = sitting.asked_on_phone, f'[data-move="{move}"]'
    spots = list(Gestures(sitting.layout_for(seat), sitting.moves_of(seat)).spots_for(move))
    host.until(lambda: page.get_attribute("#game", "data-at") == str(host.room.now()))
    while not page.query_selector(target):
        before, spot = page.content(), spots.pop(0).partition("#")[0]
        tap(page, f':is([data-card="{spot}"], [data-id="{spot}"]):not(.picked)')
        host.until(lambda before=before: page.content() != before)
    tap(page, target)
    if page.query_selector(f"{target}.armed"):
        assert len(host.match.played) == made
        tap(page, target)
    host.until(lambda: len(host.match.played) > made)
    assert host.match.history[made] == move


def play_on(host, pages, is_over, name, pictured):
    sitting, turns = host.room.table.sitting, 0
    while host.until(lambda: is_over() or sitting.asked_on_phone is not None) or not is_over():
        page, turns = pages[sitting.asked_on_phone], turns + 1
        if turns in pictured:
            host.until(lambda page=page: page.get_attribute("#game", "data-at") == str(host.room.now()))
            look(page, f"{name}-{turns}")
        make(host, page, suggest(host.match, "steady"))


@pytest.mark.parametrize(
    ("game", "computers", "options", "seed", "pictured"),
    [
        ("skat", 2, {}, 3, (1, 6)),
        ("prsi", 1, {}, 4, (2,)),
        ("zoliky", 1, {"deals": "1", "wait": "none"}, 25, (2, 9)),
    ],
)
def test_a_deal_is_played_from_the_page(host, new_phone, game, computers, options, seed, pictured):
    host.deal(game, [NAME], computers, options=options, seed=seed)
    match, page = host.match, new_phone(host.link(0))
    host.until(lambda: page.is_visible("#game"))
    assert page.inner_text("#players .me b") == NAME and page.get_attribute("html", "lang") == "cs"
    assert sorted(held(page)) == sorted(match.view(0).hand)
    assert page.evaluate("[...document.querySelectorAll('button')].every(each => each.ariaLabel)")
    play_on(host, [page], lambda: match.result or getattr(match.game, "ledger", None), game, pictured)
    assert any(played.seat == 0 for played in match.played)


def test_a_fleet_is_placed_and_fired_at_on_a_chart(host, new_phone):
    host.deal("battleships", [NAME], 1, seed=1)
    page = new_phone(host.link(0))
    play_on(host, [page], lambda: len(host.match.played) > 10, "battleships", (1, 6))
    assert page.locator("#buttons button").count() <= 2


def test_a_reload_a_lost_line_and_a_spent_link(host, new_phone):
    position = {"hands": [["9C", "8D", "KH"], ["7H", "AS"]], "pile": ["9H"]}
    host.deal("prsi", ["Jana", "Petr"], position=position)
    link = host.link(0)
    page = new_phone(link)
    host.until(lambda: held(page))
    late = new_phone(link)
    host.until(lambda: "nov" in late.inner_text("#notice") or "new one" in late.inner_text("#notice"))
    assert held(late) == [] and "#" not in page.url

    assert "♥" not in page.inner_text("#game") and page.get_attribute("#detail img", "alt") == " červené"

    order = held(page)
    first, last = (
        page.query_selector(f'[data-card="{card}"]').bounding_box() for card in (order[0], order[-1])
    )
    page.mouse.move(first["x"] + 10, first["y"] + 40)
    page.mouse.down()
    page.mouse.move(last["x"] + 40, last["y"] + 40, steps=3)
    page.mouse.up()
    host.until(lambda: host.match.arranged)
    page.reload()
    host.until(lambda: held(page))
    assert held(page) == [*order[1:], order[0]] and host.match.history == []

    # The move is made just as the line goes, and is neither lost nor doubled.
    tap(page, '[data-move="9C"]')
    page.evaluate(CUT_THE_LINE_AT_A_MOVE)
    tap(page, '[data-move="9C"]')
    host.until(lambda: len(held(page)) == 2)
    assert host.match.history == ["9C"]
