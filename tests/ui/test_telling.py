"""What the table shows and the log says is enough to follow what happened."""

from itertools import permutations
from math import ceil

import pygame
import pytest

from compendium import Match, catalogue
from compendium.engine.script import dealt
from compendium.layout import CARD_ASPECT, Board, Box, Chips, Label, Pile, Viewpoint
from compendium.sitting import Sitting
from compendium.sitting.gestures import Gestures
from compendium.ui.scenes.table.tour import open_lessons
from tests.helpers import display_of, play, random_match
from tests.screen import Screen
from tests.suite.test_words import messages_in

CARD_GAMES = [info.id for info in catalogue.games() if info.kind == "cards" and info.secrets]
TRICK_GAMES = [info.id for info in catalogue.games() if "tricks" in info.families]


def layout_of(match, picked=()):
    seat = match.to_move
    return display_of(match, Viewpoint(seat, seat, seat, match.legal_moves(), picked)).layout()


def parts_of(match, kind):
    return [part for part in layout_of(match).parts if isinstance(part, kind)]


def said(match, thing):
    return [match.words("en").say(message) for message in messages_in(thing)]


def marked_new(match):
    badges = [badge for pile in parts_of(match, Pile) for badge in pile.badges.items()]
    return {card for card, badge in badges if said(match, badge) == ["new"]}


def test_captures_between_the_same_squares_are_told_and_marked_apart():
    position = {"white": ["Kb10"], "black": ["c9", "d4", "f4", "g3", "h2"]}
    moves = Match.new("draughts", position=position).legal_moves()
    told = set()
    for move in moves:
        match = play(Match.new("draughts", position=position), move)
        told.add(match.log(None)[0])
        (board,) = (
            p for p in display_of(match, Viewpoint(None, 0, None)).layout().parts if isinstance(p, Board)
        )
        assert list(board.trail) == move.split("x")
        assert set(board.captures) == set(position["black"]) - set(match.view(None).board)
    assert len(told) == len(moves) >= 3


def test_the_mill_asks_for_a_stone_to_take():
    match = play(Match.new("mill"), "a1, b2, d1, d2")
    assert said(match, layout_of(match, ["g1"]).prompt.with_args(who=0)) == ["Player 1, take a stone."]


SKAT = [
    dealt("7C 8C 9C 7S 8S 9S 7H 8H 9H JS", "JC AD TD KD QD 9D AC TC KC QC", "AS TS KS QS AH TH KH QH JH JD")
]
AUCTION = "bid 18, hold, bid 20, pass, pass"


def test_the_cards_of_the_skat_stay_marked_while_discarding():
    match = play(Match.new("skat", packs=SKAT, seed=1), f"{AUCTION}, pick up")
    assert marked_new(match) == {"7D", "8D"}
    assert marked_new(play(match, "7D")) == {"8D"}
    assert match.game.seen_by(0).table.new_cards("hand 1") == []


@pytest.mark.parametrize(
    ("rules", "step"), [("leaflet", "(1 + 3) × 9 = 36"), ("international", "enough for the bid: 4 × 9 = 36")]
)
def test_an_overbid_shows_how_its_price_comes_about(rules, step):
    auction = ", ".join(f"bid {value}, hold" for value in (18, 20, 22, 23, 24, 27))
    match = Match.new("skat", 3, {"rules": rules}, 1, packs=SKAT)
    sitting = Sitting(play(match, f"{auction}, bid 30, pass, pass, pick up, AC, TC, diamonds"))
    sheets = []
    while not sheets:
        sheets = [frame.sheet for frame in sitting.play(sitting.match.legal_moves()[0]) if frame.sheet]
    assert step in said(sitting.match, sheets[0])


def test_the_drawn_card_is_marked_in_rummy_after_opening_and_in_gin():
    hands = [["KC", "KD", "KS", "2H"], ["3C", "4D", "6S", "8H", "TC", "QD", "AS"]]
    position = {"hands": hands, "opened": [0], "discards": ["4C"], "stock": ["JH"]}
    rummy = play(Match.new("rummy", 2, position=position), "draw, meld KC KD KS")
    assert marked_new(rummy) == {"JH"}
    gin = Match.new("gin-rummy", seed=1)
    offered = gin.view(None).piles["discards"][-1]
    assert marked_new(play(gin, "take")) == {offered}


def test_the_pot_counts_this_rounds_bets_and_a_hand_names_its_winner():
    sitting = Sitting(play(Match.new("poker", 4, seed=3), "bet 5, call, raise 1"))
    # Four antes, and bets of 5, 5 and 6.
    assert "Pot: 20" in said(sitting.match, parts_of(sitting.match, Label))
    raiser = sitting.match.played[-1].seat
    sheets = [frame.sheet for _ in range(3) for frame in sitting.play("fold") if frame.sheet]
    assert said(sitting.match, sheets[0].title) == [f"Player {raiser + 1} wins the hand"]


def test_a_patience_has_no_score_before_it_is_played():
    assert [note.score for note in layout_of(Match.new("alliance", 2, seed=1)).seats] == [None, None]


def test_craps_says_on_what_and_to_whom():
    match = Match.new("craps", 2, {"first": "seat"}, dice=[3, 4])
    assert play(match, "stake 2, throw").log(None)[:2] == [
        "Player 1 stakes 2 on the first throw",
        "Total 7: Player 2 pays Player 1 2",
    ]


def heap_of(chips):
    stacks = min(6, ceil(chips.count / 10))
    across = stacks - stacks // 2 if stacks > 2 else stacks
    height = chips.size * (1.5 * min(10, chips.count) / 10 + 0.36 * (stacks > 2))
    return Box(chips.at[0] - across * chips.size / 2, chips.at[1] - height, across * chips.size, height)


@pytest.mark.parametrize("game", ["poker", "stud-poker", "three-round-poker"])
def test_no_heap_of_chips_covers_the_number_of_another(game):
    for players in catalogue.get(game).players:
        for match in random_match(game, 60, players=players, seed=players):
            heaps = [chips for chips in parts_of(match, Chips) if chips.count] if match.ask else []
            for chips, other in permutations(heaps, 2):
                number = Box.around((other.at[0], other.at[1] + 12), 20, 14)
                assert not (other.counted and heap_of(chips).overlaps(number)), (players, chips, other)


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_no_card_of_a_trick_covers_the_index_of_another(game):
    for players in catalogue.get(game).players:
        for match in random_match(game, 50, players=players, seed=1):
            trick = (
                [pile for pile in parts_of(match, Pile) if pile.name.startswith("played")]
                if match.ask
                else []
            )
            cards = [Box.around(pile.box.centre, pile.width, pile.width / CARD_ASPECT) for pile in trick]
            for place, card in enumerate(cards):
                index = Box(card.x, card.y, card.w * 0.25, card.h * 0.3)
                assert not any(index.overlaps(later) for later in cards[place + 1 :])


@pytest.mark.parametrize("game", CARD_GAMES)
def test_no_button_lies_on_the_hand(game):
    screen, tried = Screen("cs", size=(320, 200)), set()
    screen.app.settings.now.text_size = 150
    players = catalogue.get(game).usual_players
    for match in random_match(game, 120, players=players, seed=2):
        buttons = tuple(Gestures(layout_of(match), match.legal_moves()).buttons) if match.ask else ()
        if len(buttons) < 3 or buttons in tried or len(tried) > 3:
            continue
        tried.add(buttons)
        screen.sit_down(game, [seat == match.to_move for seat in range(players)], seed=2, moves=match.history)
        boxes = {target.id: target.box for target in screen.ui.targets}
        hand = [
            box for name, box in boxes.items() if name.removeprefix("spot:") in match.view(match.to_move).hand
        ]
        assert not any(boxes[f"move:{move}"].overlaps(card) for move in buttons for card in hand), buttons


def test_a_lesson_points_only_at_its_own_move_and_counts_the_card_points():
    screen = Screen()
    open_lessons(screen.app, catalogue.get("skat"), {})
    screen.use("lesson:0", "next")
    screen.wait()
    scene = screen.scene
    assert scene.turn.marks.offered == {"JC"}
    assert "Any card" not in scene.turn.saying(scene.match.words("en"), scene.match.ask).detail
    while "You have 50 card points" not in scene.tour.caption:
        scene.forward()
    assert "50 card points" in said(scene.match, scene.tour.frame.layout.seats[0].role)[0]


def test_a_replay_shows_each_move_under_its_mover(monkeypatch):
    screen, sayings = Screen(), []
    screen.sit_down("simple-mill", [True, True])
    screen.finish()
    screen.use("tool:menu")
    assert screen.has("home") and not screen.has("leave")
    screen.use("resume", "tool:look-back")
    monkeypatch.setattr(
        "compendium.ui.scenes.table.replay.draw_strip", lambda _, __, saying, ___: sayings.append(saying)
    )
    screen.key(pygame.K_RIGHT)
    screen.app.draw()
    assert sayings[-1].seat == 0 and sayings[-1].detail.startswith("Žofie 0")
