"""What the sitting spares people at one screen. The moves and the saves know nothing of it."""

from itertools import product
from random import Random

import pytest

from compendium import Match, Seat, catalogue, suggest
from compendium.engine import hand
from compendium.engine.script import dealt
from compendium.games.tricks.rules import TrickGame
from compendium.layout import Pile
from compendium.sitting import Sitting
from compendium.sitting.shortcuts import Aids
from tests.helpers import THOROUGH, random_match
from tests.screen import Screen

TRICK_GAMES = [info.id for info in catalogue.games() if issubclass(info.load(), TrickGame)]


def play_on(sitting):
    while move := sitting.automatic_move():
        sitting.play(move)


def at_the_doubling():
    match = Match.new("marias", options={"undoubled": "played"}, seed=2)
    while not match.ask.in_public:
        match.play(
            next((m for m in ("trumps", "good", "game") if m in match.legal_moves()), match.legal_moves()[0])
        )
    return Sitting(match)


def test_a_doubling_is_asked_of_everyone_without_the_lid():
    sitting = at_the_doubling()
    match, made = sitting.match, len(sitting.match.played)
    assert (sitting.lid_for, sitting.moves, sitting.frame().secrets_of) == (None, ["good"], None)
    assert len(match.legal_moves()) > 1
    sitting.decline_for_all()
    play_on(sitting)
    assert match.history[made:] == ["good", "good"] and sitting.lid_for == 0


def test_whoever_wants_to_double_looks_at_their_cards_first():
    sitting = at_the_doubling()
    sitting.peek()
    assert sitting.lid_for == 1
    sitting.lift_lid()
    assert "double game" in sitting.moves


def whist_with(*hands):
    return Match.new(
        "whist", packs=[dealt(*(" ".join(rank + suit for rank in "23456789TJQKA") for suit in hands))]
    )


def test_who_has_all_the_trumps_is_offered_the_rest_and_the_cards_play_themselves():
    # The dealer's last card makes trumps, so the dealer has them all.
    match = whist_with("C", "D", "H", "S")
    sitting = Sitting(match)
    for _ in range(4):
        sitting.lift_lid()
        assert not sitting.may_claim(match.to_move)
        sitting.play(match.legal_moves()[0])
    assert not Sitting(match).may_claim(3), "it is not told from under the lid"
    assert sitting.may_claim(3)
    sitting.claim_the_rest()
    play_on(sitting)
    assert len(match.history) == 52 and match.view(None).scores[3] == 7 + 4, "odd tricks and honours"
    assert Match.from_record(match.to_record()).history == match.history


def test_once_the_rest_can_be_claimed_no_choice_changes_the_score():
    def scores_after(text, seed):
        match, rng = Match.from_record(text), Random(seed)
        deals, tricks = len(match.game.ledger), set()
        while match.result is None and len(match.game.ledger) == deals:
            tricks |= {trick.winner for trick in match.game.tricks[len(claimed) :]}
            match.play(rng.choice(match.legal_moves()))
        assert tricks <= {seat}
        return match.view(None).scores

    offered_in = set()
    for game, seed in product(TRICK_GAMES, range(2 * THOROUGH)):
        for match in random_match(game, 70, seed=seed):
            if match.ask and match.game.takes_the_rest(seat := match.to_move):
                claimed = list(match.game.tricks)
                assert len({scores_after(match.to_record(), order) for order in range(3)}) == 1, game
                offered_in.add(game)
                break
    assert len(offered_in) >= 8


@pytest.mark.parametrize(("people", "by_itself"), [(1, True), (2, False)])
def test_only_a_person_alone_is_spared_a_forced_card(people, by_itself):
    for match in random_match("skat", seed=4):
        if (
            match.to_move == 0
            and match.game.playing
            and len(match.legal_moves()) == 1
            and not match.ask.forced
        ):
            break
    match.seats = [Seat(person=seat < people) for seat in range(3)]
    sitting = Sitting(match)
    sitting.give_aids(Aids(forced_cards=True))
    assert (sitting.automatic_move() == match.legal_moves()[0]) == by_itself


def own_cards(screen):
    parts = screen.scene.show.frame.layout.parts
    return next(list(part.cards) for part in parts if isinstance(part, Pile) and part.name == hand(0))


@pytest.mark.parametrize("game", ["rummy", "skat", "prsi"])
def test_a_hand_is_arranged_before_a_move_and_in_anothers_turn_and_stays_so_after_quitting(game):
    screen = Screen(size=(1280, 800))
    match = screen.sit_down(game, [True, False, False], seed=6)
    first, *others = own_cards(screen)
    screen.drag(f"spot:{first}", f"spot:{others[1]}")
    assert own_cards(screen).index(first) == 2
    while match.to_move == 0:
        screen.scene.play(suggest(match, "gentle"))
    screen.app.hurry()
    # The computer is kept thinking.
    screen.app.thinker.poll = list
    screen.wait = lambda: None
    first, second, *others = own_cards(screen)
    screen.drag(f"spot:{first}", f"spot:{second}")
    assert own_cards(screen) == [second, first, *others]
    reopened = Sitting(Match.from_record(screen.scene.sitting.save.path.read_text("utf-8")))
    assert list(reopened.frame().layout.arrangeable) == [second, first, *others]
