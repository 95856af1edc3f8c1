"""What a trick game tells its player, and the sharp level's trials that follow from it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from compendium.engine import hand
from compendium.games.tricks.deal import STOCK, TRICK, TURN_UP, away
from compendium.games.tricks.player.guesses import Guesser
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome, Pack, Playout, Progress, pack_for
from compendium.games.tricks.player.rules_of_thumb import to_lose, to_win
from compendium.games.tricks.player.stakes import Stakes
from compendium.games.tricks.rules import TrickGame
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation
from compendium.search.trials import best_by_trial

G = TypeVar("G", bound=TrickGame)

# For a card the sharp level plays about this many cards in its head; for a call, so many deals.
_CARDS, _MOST_TRIES, _CALL_TRIES = 60_000, 2_000, 400
# Where gains are not the match's points, winning the match counts for so many of them.
_WIN = 12


class Style(ABC, Generic[G]):
    maker_has_trumps: ClassVar[float] = 2.5
    """How much likelier a trump is with the one who chose the contract."""
    gains_are_points: ClassVar[bool] = True
    """`gains` are in the points of the match, so that trials can tell when it is won."""

    def __init__(self, game: G) -> None:
        self.game = game

    def stakes(self, seat: int) -> Stakes:
        return Stakes(self.game, seat)

    # Rules of thumb

    @property
    def avoids(self) -> bool:
        """Tricks are to be lost."""
        return False

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        """A bid or a discard. `nerve` misjudges the hand: 1 is distinctly rash and -1 as timid."""
        raise NotImplementedError

    def winning_the_match(self, look: Outlook) -> Sequence[str]:
        """The cards that are sure to, with this very trick."""
        return ()

    def card(self, look: Outlook) -> Advice:
        return to_lose(look, self.game.card_value) if self.avoids else to_win(look, self.draws_trumps(look))

    def draws_trumps(self, look: Outlook) -> bool:
        return sum(map(look.is_trump, look.held)) * 3 > len(look.held)

    # What the trials need

    @abstractmethod
    def gains(self, outcome: Outcome) -> Sequence[float]:
        """What each seat still scores in a deal that ends so; more is better."""

    def match_winners(self, outcome: Outcome) -> Sequence[int]:
        """Who has won the match, if anyone, after a deal that ends so. Only where gains are not points."""
        return ()

    def worth(self, card: str) -> float:
        return self.game.card_value(card)

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        """Those that guesses can judge: they take no account of what the others have bid."""
        return [move for move in moves if move not in self.game.pack]

    def leaning(self, holder: int | None, card: str) -> float:
        if card not in self.game.ranking.trumps and card[0] != self.game.ranking.ranks[0]:
            return 1
        if holder is None:
            return self._share_undealt
        return self.maker_has_trumps if holder == self.game.maker and card in self.game.ranking.trumps else 1

    @cached_property
    def _share_undealt(self) -> float:
        """Of the cards that are in no hand; nobody has thrown a good one away."""
        table = self.game.table
        thrown = sum(len(table[away(seat)]) for seat in range(self.game.players) if seat != self.game.turn)
        return (len(table[STOCK]) + 0.1) / (len(table[STOCK]) + 0.1 + thrown)

    @cached_property
    def pack(self) -> Pack:
        return pack_for(self.game.ranking, tuple((card, self.worth(card)) for card in self.game.pack))

    @cached_property
    def sides(self) -> dict[int, Sequence[int]]:
        return {seat: self.game.side(seat) for seat in self.game.in_play(0)}

    def known_hands(self, seat: int) -> list[list[str]]:
        return [self.game.table.known(hand(other), seat) for other in range(self.game.players)]

    def guesser(self, seat: int, unseen: Sequence[str]) -> Guesser:
        return Guesser(self.game, self.known_hands(seat), unseen, self.pack, self.leaning)

    def playout(self) -> Playout:
        return Playout(self.pack, self.sides, self.game.duties_now(), self.avoids)

    def progress(self) -> Progress:
        game, seats = self.game, range(self.game.players)
        return Progress(
            [sum(map(self.worth, game.captured(seat))) for seat in seats],
            [game.taken(seat) for seat in seats],
            [*game.trick_seats, game.turn][0],
            [self.pack.bit[card] for card in game.table[TRICK]],
        )

    # The levels

    def before_play(self, situation: Situation[G]) -> Advice:
        nerve = situation.rng.gauss(0, 1) if situation.level == "gentle" else 0
        usual = self.call(situation.seat, situation.moves, nerve)
        if situation.level != "sharp":
            return usual

        def trial(moves: Sequence[str]) -> Iterator[float]:
            guess = situation.rng.getrandbits(64)
            return (self._after_call(situation, guess, move) for move in moves)

        others = self.calls_to_try(situation.seat, situation.moves)
        return _or_tried(usual, best_by_trial(usual.move, others, trial, situation.budget(_CALL_TRIES), 1))

    def _after_call(self, situation: Situation[G], guess: int, move: str) -> float:
        """The rules carry the deal as far as the first lead, and a playout from there."""
        run = situation.imagine(guess)
        game: Any = run.game
        style, booked, passed = type(self)(game), len(game.ledger), game.passed_deals
        run.answer(move)
        while run.ask and len(game.ledger) == booked and game.passed_deals == passed and not game.playing:
            run.answer(style.call(run.ask.seat, run.ask.moves).move)
        seats, sign = range(game.players), -1 if game.lowest_wins else 1
        stakes = self.stakes(situation.seat)
        if game.passed_deals > passed:
            return stakes.unchanged() if self.gains_are_points else 0
        if len(game.ledger) > booked:
            return self._worth(stakes, [sign * gain for gain in game.ledger[booked][1]])
        hands = [style.pack.bits(game.table[hand(seat)]) for seat in seats]
        stock = [style.pack.bit[c] for c in (*game.table[TURN_UP], *game.table[STOCK])] if game.draws else []
        return style._judged(stakes, style.playout().play(hands, style.progress(), stock=stock))

    def tried_card(self, situation: Situation[G], usual: Advice, choices: Sequence[str]) -> Advice:
        game, seat, bit = self.game, situation.seat, self.pack.bit
        guesser = self.guesser(seat, situation.knowledge.unseen)
        playout, start, stakes = self.playout(), self.progress(), self.stakes(seat)

        def trial(cards: Sequence[str]) -> Iterator[float]:
            hands, stock = guesser.guess(situation.rng)
            return (self._judged(stakes, playout.play(hands, start, bit[c], stock)) for c in cards)

        left = sum(len(game.table[hand(other)]) for other in self.sides) + game.to_draw()
        budget = situation.budget(min(_MOST_TRIES, _CARDS / left))
        return _or_tried(usual, best_by_trial(usual.move, choices, trial, budget))

    def _judged(self, stakes: Stakes, outcome: Outcome) -> float:
        """What a deal that ends so is worth to the seat. Partners have the same gain."""
        gains = [gain + stakes.sign * self.game.gained(seat) for seat, gain in enumerate(self.gains(outcome))]
        winners = self.match_winners(outcome)
        if not winners:
            return self._worth(stakes, gains)
        return self._worth(stakes, gains) + (_WIN / len(winners) if stakes.seat in winners else -_WIN)

    def _worth(self, stakes: Stakes, gains: Sequence[float]) -> float:
        return stakes.after(gains) if self.gains_are_points else stakes.lead(gains)

    def by_side(self, counts: Sequence[float]) -> list[float]:
        return (
            [a + b for a, b in zip(counts, (*counts[2:], *counts[:2]), strict=True)]
            if self._paired
            else [*counts]
        )

    @cached_property
    def _paired(self) -> bool:
        return len(self.game.team(0)) == 2


def _or_tried(usual: Advice, best: str) -> Advice:
    return usual if best == usual.move else Advice(best, msg("hint.tried-out"))
