"""What the catalogue says that a game needs is borne out by playing it."""

from collections import Counter
from math import ceil

import pytest

from compendium import catalogue
from compendium.engine import Throw
from compendium.engine.run import Run
from tests.helpers import EVERY_GAME, played_out
from tests.screen import Screen

# As their rules pages say. The first three draw dice for where a flicked one lands.
DICE_UNLIKE_THE_THROWS = {"flea": 1, "naughty-flea": 1, "die-to-the-wall": 2, "bank": 5, "stomach": 6}
OWN_SETS = ("dominoes", "pexeso")


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_game_uses_the_dice_cards_and_tokens_that_it_needs(game, monkeypatch):
    thrown, draw, info = [0], Run._draw, catalogue.get(game)

    def counting(run, request):
        if isinstance(request, Throw):
            thrown.append(request.count)
        return draw(run, request)

    monkeypatch.setattr(Run, "_draw", counting)
    state = played_out(game, 40 if "dice" in info.needs or info.kind == "dice" else 3, seed=1).game
    cards = Counter(card for card in state.table.cards() if card != "X")
    used = {"dice": DICE_UNLIKE_THE_THROWS.get(game, max(thrown))}
    if info.kind == "cards" and game not in OWN_SETS:
        short = {card[0] for card in cards} <= set("789TJQKA")
        used["pack-32" if short else "pack-52"] = ceil(cards.total() / (32 if short else 52))
    assert {thing: info.needs.get(thing, 0) for thing in ("dice", "pack-32", "pack-52")} == {
        "pack-32": 0,
        "pack-52": 0,
        **used,
    }
    if info.kind == "board":
        assert "board" in info.needs or "paper" in info.needs
    elif state.tokens():
        assert info.needs["tokens"] == state.tokens()
    assert set(info.needs) <= {"dice", "pack-32", "pack-52", "tokens", "paper", "board"}


@pytest.mark.parametrize("query", ["two dice", "Dvě kostky", "2 kostky"])
def test_a_number_of_dice_finds_just_the_games_for_so_many(query):
    found = {info.id for info in catalogue.search(query, "cs")}
    assert found == {info.id for info in catalogue.games() if info.needs.get("dice") == 2}
    assert {"craps", "backgammon"} <= found and found.isdisjoint({"chicago", "yams", "fifteen"})


def test_the_catalogue_shows_what_can_be_played_with_the_things_at_hand():
    screen = Screen("cs")
    screen.use("at-hand", "dice:2", "pack-52:1", "paper", "ok")
    shown = {info.id for info in screen.scene.shown}
    assert {"skat", "whist", "doubles", "marathon", "gomoku"} <= shown
    assert shown.isdisjoint({"chicago", "zoliky", "poker", "chess", "goose"})
    screen.use("at-hand", "any", "ok")
    assert len(screen.scene.shown) == len(EVERY_GAME)
