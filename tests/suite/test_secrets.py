"""Two matches that differ only in what a seat has not seen look the same to that seat."""

import pickle
from random import Random

import pytest

from compendium import IllegalMove, Match, catalogue, suggest
from compendium.engine import HIDDEN, Shuffle, hand
from compendium.engine.run import Run
from compendium.layout import Viewpoint
from compendium.sitting import Sitting
from compendium.sitting.gestures import Gestures
from tests.helpers import EVERY_GAME, THOROUGH, display_of, random_match


class Witness:
    """Plays a random match and notes its luck, and what one seat saw since the latest shuffle."""

    def __init__(self, monkeypatch, game, players, seed, length, seat):
        self.dice, self.secret_dice, self.packs, self.seen = [], [], [], set()
        self.seat, self.shuffled_at, self.match = seat, 0, None
        self.other_choices = {}
        """By its place in the history, what else a choice that is still covered could have been."""
        with monkeypatch.context() as patch:
            draw = Run._draw
            patch.setattr(Run, "_draw", lambda run, request: self.note(request, draw(run, request)))
            self.match, rng = Match.new(game, players, seed=seed), Random(seed)
            self.look(self.match)
            while len(self.match.played) < length and self.match.result is None:
                moves, covered = self.match.legal_moves(), self.covered_choices()
                move = rng.choice(moves)
                self.match.play(move, self.look)
                self.look(self.match)
                if self.covered_choices() <= covered:
                    self.other_choices = self.other_choices if self.covered_choices() else {}
                elif len(moves) > 1 and self.match.played[-1].seat != seat:
                    self.other_choices[len(self.match.played) - 1] = moves[moves.index(move) - 1]

    def covered_choices(self):
        table = self.match.game.table
        piles = [name for name in table if table._piles[name].holds == "choices"]
        return sum(table.known(name, self.seat).count(HIDDEN) for name in piles)

    def note(self, request, drawn):
        if isinstance(request, Shuffle):
            self.packs.append(list(drawn))
            self.seen = set()
            self.shuffled_at = len(self.match.played) + 1 if self.match else 0
        else:
            if request.secret and request.seat != self.seat:
                self.secret_dice += range(len(self.dice), len(self.dice) + len(drawn))
            self.dice += drawn
        return drawn

    def look(self, run, beat=None):
        table = run.game.table
        known = [card for name in table for card in table.known(name, self.seat) if card != HIDDEN]
        self.seen.update(known)
        if any(card.isdigit() for name in table for card in table.known(name, None)):
            self.secret_dice = []

    def twin(self, rng):
        """The same moves, with other luck to come and another unseen card, covered die or choice."""
        packs, dice, swap = [list(pack) for pack in self.packs], list(self.dice), {}
        # Nor may it be one that was named aloud, as a card that somebody asked for.
        named = {event.message.get("card") for event in self.match.events if event.seen_by(self.seat)}
        unseen = sorted(set(packs[-1]) - self.seen - (named if len(packs) == 1 else set())) if packs else []
        # Only cards of which the pack has equally many can change places.
        unseen = [card for card in unseen if packs[-1].count(card) == packs[-1].count(unseen[0])]
        if len(unseen) > 1:
            a, b = rng.sample(unseen, 2)
            swap = {a: b, b: a}
            packs[-1] = [swap.get(card, card) for card in packs[-1]]
        if self.secret_dice:
            dice[self.secret_dice[-1]] = dice[self.secret_dice[-1]] % 6 + 1
        match = self.match
        twin = Match.new(match.info.id, match.players, seed=match.seed + 999, dice=dice, packs=packs)
        for number, move in enumerate(match.history):
            renamed = " ".join(swap.get(word, word) for word in move.split())
            twin.play(self.other_choices.get(number, renamed if number >= self.shuffled_at else move))
        return twin, bool(swap or self.secret_dice or self.other_choices)


def outlook(match, seat):
    mine = match.to_move == seat
    viewpoint = Viewpoint(seat, seat, match.to_move, match.legal_moves() if mine else ())
    advice = mine and [suggest(match, level, 5) for level in ("gentle", "steady")]
    prompt = mine and match.ask.prompt
    answers = mine and match.knowledge().blanked.answers
    return match.view(seat), match.log(seat), display_of(match, viewpoint).layout(), prompt, advice, answers


@pytest.mark.parametrize("game", EVERY_GAME)
def test_twin_matches_leak_nothing(game, monkeypatch):
    info, rng = catalogue.get(game), Random(game)
    compared = differing = 0
    # Two fleets seldom give the same answers for long.
    longest = 16 if game == "battleships" else 60
    for seed in range((24 if info.secrets else 5) * THOROUGH):
        players = rng.choice(info.players)
        witness = Witness(monkeypatch, game, players, seed, rng.randrange(longest), rng.randrange(players))
        try:
            twin, differs = witness.twin(rng)
        except IllegalMove:
            continue
        if info.load().announces and twin.log(None) != witness.match.log(None):
            continue
        assert outlook(twin, witness.seat) == outlook(witness.match, witness.seat), seed
        compared += 1
        differing += differs
        if differing == 8 * THOROUGH:
            break
    assert compared >= 5
    assert differing >= 5 or not info.secrets


def plain(thing, within=()):
    """State as nested plain data, which can be compared. A part of a game may refer back to the game."""
    if any(thing is outer for outer in within):
        return None
    if isinstance(thing, dict):
        return {key: plain(value, within) for key, value in thing.items()}
    if isinstance(thing, list | tuple):
        return [plain(item, within) for item in thing]
    return plain(vars(thing), (*within, thing)) if hasattr(thing, "__dict__") else thing


def given_to_a_computer(match):
    knowledge = match.knowledge()
    return plain(pickle.loads(knowledge.blanked.state)), knowledge.blanked.answers, knowledge.unseen


def after_each(match, moves, look):
    found = []
    for move in moves:
        match.play(move)
        found.append(look(match))
        match.undo()
    return found


def next_seat_and_its_view(match):
    return match.to_move, match.view(match.to_move)


def log_and_table_of_the_next_seat(match):
    seat = match.to_move
    return match.log(seat), display_of(match, Viewpoint(seat, seat, seat)).layout()


@pytest.mark.parametrize("game", [info.id for info in catalogue.games() if info.secrets])
def test_a_computer_cannot_tell_apart_two_moves_that_look_the_same_to_its_seat(game):
    compared = 0
    for match in random_match(game, 80 * THOROUGH, players=catalogue.get(game).players[-1], seed=4):
        if len(moves := match.legal_moves()[:2]) < 2:
            continue
        one, other = after_each(match, moves, next_seat_and_its_view)
        if one != other or one[0] in (None, match.to_move):
            continue
        one, other = after_each(match, moves, log_and_table_of_the_next_seat)
        if one == other:
            one, other = after_each(match, moves, given_to_a_computer)
            assert one == other, match.history
            compared += 1
    assert compared or game not in ("bank", "liar", "stomach")


@pytest.mark.parametrize("game", [info.id for info in catalogue.games() if info.secrets])
def test_no_one_else_sees_a_hand_as_it_is_dealt(game):
    match = Match.new(game, seed=3)
    for seat in range(match.players):
        for other in {None, *range(match.players)} - {seat}:
            assert set(match.view(other).piles.get(hand(seat), ())) <= {HIDDEN}
        assert HIDDEN not in match.view(seat).hand


@pytest.mark.parametrize("game", [info.id for info in catalogue.games() if info.secrets])
def test_with_open_hands_everyone_plays_from_their_own_cards_without_a_lid(game):
    match, rng = Match.new(game, catalogue.get(game).players[-1], seed=1), Random(1)
    match.open_hands = True
    sitting, words = Sitting(match), match.words("cs")
    while match.result is None and len(match.played) < 60:
        assert sitting.lid_for is None
        if sitting.acting is not None:
            buttons = Gestures(sitting.frame().layout, match.legal_moves()).buttons
            assert all(words.say(display_of(match).label(move)) for move in buttons)
        sitting.play(rng.choice(match.legal_moves()))
