"""Kvarteto: ask for what is likeliest to be there. The levels differ in how fast they forget."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from compendium.engine import hand
from compendium.games.cards.kvarteto.rules import STOCK, Kvarteto, Question, asking, lacking, laid
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

# The chance of remembering a question, for it and each that has been asked since.
_KEEPS = {"gentle": 0.55, "steady": 0.9, "sharp": 1.0}
# How much likelier a card is with somebody who has asked for one of its family.
_COLLECTS = 4
# How likely a card that a seat did not have is with it after each draw, against one never asked for.
_DRAWN = 0.12
# How much more a card is worth for each of its family in the hand.
_NEARER = 0.1
_SCALE = Scale(equal=0.03, costly=0.5)


class Memory:
    """What follows from the questions that one remembers."""

    def __init__(self, game: Kvarteto, questions: Sequence[Question]) -> None:
        self._game = game
        self.holder: dict[str, int] = {}
        self.denied: dict[tuple[int, str], float] = {}
        """By seat and card: 0 once it is known not to be there, and more for each card drawn since."""
        self.collectors: dict[str, set[int]] = defaultdict(set)
        """By family, who must hold a card of it besides those that they were seen to get."""
        down = {card for seat in range(game.players) for card in game.table[laid(seat)]}
        for question in questions:
            self._hear(question)
        self.holder = {card: seat for card, seat in self.holder.items() if card not in down}

    def _hear(self, question: Question) -> None:
        asker, asked, card, given, drawers = question
        if not any(seat == asker and other[0] == card[0] for other, seat in self.holder.items()):
            self.collectors[card[0]].add(asker)
        if given:
            if card not in self.holder:
                self.collectors[card[0]].discard(asked)
            self.holder[card] = asker
        else:
            self.denied[asker, card] = self.denied[asked, card] = 0
            if self.holder.get(card) in (asker, asked):
                del self.holder[card]
        for seat, other in self.denied:
            self.denied[seat, other] += _DRAWN * drawers.count(seat)

    def chances(self, card: str) -> dict[int, float]:
        """Of its being with each seat that can be asked."""
        others = self._game.holders()[1:]
        if self.holder.get(card) in others:
            return {seat: 1 if seat == self.holder[card] else 0 for seat in others}
        odds = {seat: self._odds(seat, card) for seat in others}
        total = sum(odds.values()) + len(self._game.table[STOCK])
        return {seat: odds[seat] / (total or 1) for seat in others}

    def _odds(self, seat: int, card: str) -> float:
        room = max(0, len(self._game.table[hand(seat)]) - list(self.holder.values()).count(seat))
        leaning = _COLLECTS if seat in self.collectors[card[0]] else 1
        return room * leaning * min(1, self.denied.get((seat, card), 1))


def remembered(situation: Situation[Kvarteto]) -> Memory:
    questions, keeps = situation.game.questions, _KEEPS[situation.level]
    kept = [
        question
        for number, question in enumerate(questions)
        if situation.rng.random() < keeps ** (len(questions) - number)
    ]
    return Memory(situation.game, kept)


def _values(situation: Situation[Kvarteto]) -> dict[str, float]:
    """The chance of getting the card, and a little more for a family that is nearly whole."""
    memory, held = remembered(situation), situation.game.table[hand(situation.seat)]
    ranks = [card[0] for card in held]
    return {
        asking(seat, card): chance * (1 + _NEARER * (ranks.count(card[0]) - 1))
        for card in lacking(held)
        for seat, chance in memory.chances(card).items()
    }


def judge(situation: Situation[Kvarteto]) -> Judgement:
    values = _values(situation)
    return Judgement(values, _SCALE, partial(_reason, situation.game), choice=situation.any_best(values))


def _reason(game: Kvarteto, move: str) -> Msg:
    _, asked, card = move.split()
    seat = int(asked)
    memory = Memory(game, game.questions)
    if memory.holder.get(card) == seat:
        return msg("hint.seen", who=seat, card=card)
    if memory.chances(card)[seat] == 1:
        return msg("hint.nobody-else", who=seat, card=card)
    if seat in memory.collectors[card[0]]:
        return msg("hint.collects", who=seat, family=card[0])
    held = sum(other[0] == card[0] for other in game.table[hand(game.turn)])
    return msg("hint.guess", family=card[0], n=held)
