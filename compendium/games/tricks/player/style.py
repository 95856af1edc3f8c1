"""What a trick game tells its player, and the sharp level's trials that follow from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import cycle
from math import inf, prod
from typing import Any, ClassVar, Generic, TypeVar

from compendium.engine import hand
from compendium.engine.run import Run
from compendium.games.tricks.deal import STOCK, TRICK, TURN_UP, away
from compendium.games.tricks.player.call_reasons import holding, why_put_away
from compendium.games.tricks.player.card_reasons import AgainstNone, ToLose, ToWin
from compendium.games.tricks.player.guesses import Guesser
from compendium.games.tricks.player.outlook import Outlook, outstanding
from compendium.games.tricks.player.playout import Outcome, Pack, Playout, PlaysOut, Progress, pack_for
from compendium.games.tricks.player.rules_of_thumb import as_a_beginner, to_lose, to_win
from compendium.games.tricks.player.stakes import Stakes
from compendium.games.tricks.rules import TrickGame
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation
from compendium.search.trials import Trial, try_beside

G = TypeVar("G", bound=TrickGame)

# For a card the sharp level plays about this many cards in its head; for a call, so many deals.
_CARDS, _MOST_TRIES, _CALL_TRIES = 60_000, 2_000, 400
_COMPARED_CALL_TRIES, _CANDIDATES = 1_000, 3
# Moves are about equal within this share of what is costly.
_EQUAL = 1 / 6
# How much likelier a trump is with the one who chose the contract.
_WITH_THE_MAKER = 2.5


class Style(ABC, Generic[G]):
    gains_are_points: ClassVar[bool] = True
    """`gains` are in the points of the match, so that trials can tell when it is won."""
    win: ClassVar[float] = 12
    """Where they are not, winning the match counts for so many of them."""
    costly: ClassVar[float]
    """A loss of so much lead is worth a remark: about a fifth of the spread of a deal's result."""
    costly_points: ClassVar[float] = inf
    """So are this many card points, in a game where they only decide who wins the deal."""
    verdicts: ClassVar[Mapping[str, str]] = {}
    """For each call, the hint that says what the hand is good for."""

    def __init__(self, game: G) -> None:
        self.game = game

    def stakes(self, seat: int) -> Stakes:
        return Stakes(self.game, seat)

    def scale(self, seat: int) -> Scale:
        costly = self.costly * self.at_stake(seat)
        return Scale(_EQUAL * costly, costly)

    def at_stake(self, seat: int) -> float:
        """How many times as much as usual this deal can bring the seat."""
        return 1

    # Rules of thumb

    @property
    def avoids(self) -> bool:
        """Tricks are to be lost."""
        return False

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        """A bid or a discard. `nerve` misjudges the hand: 1 is distinctly rash and -1 as timid."""
        raise NotImplementedError

    def winning_the_match(self, look: Outlook) -> Sequence[str]:
        """The cards that are sure to, with this very trick."""
        return ()

    def card(self, look: Outlook) -> str:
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
        return _WITH_THE_MAKER if holder == self.game.maker and card in self.game.ranking.trumps else 1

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

    def playout(self) -> PlaysOut:
        return Playout(self.pack, self.sides, self.game.duties_now(), self.avoids)

    def playouts(self) -> Sequence[PlaysOut]:
        """The guesses for a card go to these in turn."""
        return [self.playout()]

    def progress(self) -> Progress:
        game, seats = self.game, range(self.game.players)
        return Progress(
            [sum(map(self.worth, game.captured(seat))) for seat in seats],
            [game.taken(seat) for seat in seats],
            [*game.trick_seats, game.turn][0],
            [self.pack.bit[card] for card in game.table[TRICK]],
        )

    # The reasons

    def why_played(self, look: Outlook, card: str) -> Msg:
        if card in self.winning_the_match(look):
            return msg("hint.wins-match")
        avoiding = AgainstNone if look.partners else ToLose
        kind = avoiding if self.avoids else ToWin
        return kind(look, card, [*look.unplayed, *self.coming()]).reason()

    def coming(self) -> Sequence[str]:
        """Cards that lie open, but will go into a hand."""
        return self.game.table[TURN_UP] if self.game.draws else ()

    def why_called(self, seat: int, move: str) -> Msg:
        game, held = self.game, self.game.held(seat)
        if move in game.pack:
            draws = game.exchange is not None and game.exchange.draws
            return why_put_away(move, held, game.ranking, outstanding(game, seat), draws)
        return msg(
            "hint.keep-rest" if move == "done" else self.verdicts[move], holding=holding(held, game.ranking)
        )

    # The levels

    def before_play(self, situation: Situation[G]) -> Judgement:
        seat, reason = situation.seat, partial(self.why_called, situation.seat)
        nerve = situation.rng.gauss(0, 1) if situation.level == "gentle" else 0
        usual = self.call(seat, situation.moves, nerve)
        if situation.level != "sharp":
            return Judgement({usual: 0}, self.scale(seat), reason)
        stakes = self.stakes_in(situation)

        def trial(moves: Sequence[str]) -> Iterator[float]:
            guess = self._guess_for_calls(situation)
            return (self._after_call(situation.imagine(guess), stakes, move) for move in moves)

        tries = _COMPARED_CALL_TRIES if situation.compared else _CALL_TRIES
        others = self.calls_to_try(seat, situation.moves)
        return try_beside(situation, usual, others, trial, tries, caution=1).judged(self.scale(seat), reason)

    def _guess_for_calls(self, situation: Situation[G]) -> int:
        """Once another seat has chosen the contract, guesses that give it more trumps are likelier."""
        maker, rng = self.game.maker, situation.rng
        if not situation.compared or maker is None or maker == situation.seat or not self.game.trump:
            return rng.getrandbits(64)
        guesses = [rng.getrandbits(64) for _ in range(_CANDIDATES)]
        hands = [situation.imagine(guess).game.table[hand(maker)] for guess in guesses]
        return rng.choices(guesses, [prod(self.leaning(maker, card) for card in held) for held in hands])[0]

    def _after_call(self, run: Run, stakes: Stakes, move: str) -> float:
        """The rules carry the deal as far as the first lead, and a playout from there."""
        game: Any = run.game
        style, booked, passed = type(self)(game), len(game.ledger), game.passed_deals
        run.answer(move)
        while run.ask and len(game.ledger) == booked and game.passed_deals == passed and not game.playing:
            run.answer(style.call(run.ask.seat, run.ask.moves))
        if game.passed_deals > passed:
            return stakes.unchanged() if self.gains_are_points else 0
        if len(game.ledger) > booked:
            return self._worth(stakes, [stakes.sign * gain for gain in game.ledger[booked][1]])
        hands = [style.pack.bits(game.table[hand(seat)]) for seat in range(game.players)]
        stock = [style.pack.bit[c] for c in (*game.table[TURN_UP], *game.table[STOCK])] if game.draws else []
        return style.judged(stakes, style.playout().play(hands, style.progress(), stock=stock))

    def at_play(self, situation: Situation[G]) -> Judgement:
        look, scale = self.outlook(situation), self.scale(situation.seat)
        choices: Sequence[str] = ()
        if deciding := self.winning_the_match(look):
            usual = deciding[0]
        elif look.partner_is_sure() and not self.avoids:
            usual = self.card(look)
        elif situation.slips(0.7):
            usual = as_a_beginner(look, self.avoids)
        else:
            choices = look.cards = look.cards if self.avoids else look.without_blunders()
            usual = self.card(look)
        if situation.level != "sharp":
            return Judgement({usual: 0}, scale, self.card_reason(situation))
        tries = min(_MOST_TRIES, _CARDS / self.cards_left())
        tried = try_beside(situation, usual, choices, self.card_trial(situation), tries)
        return tried.judged(scale, self.card_reason(situation))

    def outlook(self, situation: Situation[G]) -> Outlook:
        return Outlook(self.game, situation.seat, situation.moves, self.pack)

    def card_reason(self, situation: Situation[G]) -> Callable[[str], Msg]:
        return lambda card: self.why_played(self.outlook(situation), card)

    def cards_left(self) -> int:
        return sum(len(self.game.table[hand(seat)]) for seat in self.sides) + self.game.to_draw()

    def card_trial(self, situation: Situation[G]) -> Trial[str]:
        seat, bit, side = situation.seat, self.pack.bit, self.sides[situation.seat]
        guesser = self.guesser(seat, situation.knowledge.unseen)
        playouts, start, stakes = cycle(self.playouts()), self.progress(), self.stakes_in(situation)
        wants_points = situation.compared and not self.avoids
        a_point = self.scale(seat).costly / self.costly_points if wants_points else 0

        def trial(cards: Sequence[str]) -> Iterator[float]:
            (hands, stock), playout = guesser.guess(situation.rng), next(playouts)
            for card in cards:
                outcome = playout.play(hands, start, bit[card], stock)
                yield self.judged(stakes, outcome) + a_point * sum(map(outcome.points.__getitem__, side))

        return trial

    def stakes_in(self, situation: Situation[G]) -> Stakes:
        stakes = self.stakes(situation.seat)
        if situation.compared:
            stakes.count_points_too(self.scale(situation.seat).costly)
        return stakes

    def judged(self, stakes: Stakes, outcome: Outcome) -> float:
        """What a deal that ends so is worth to the seat. Partners have the same gain."""
        gains = [gain + stakes.sign * self.game.gained(seat) for seat, gain in enumerate(self.gains(outcome))]
        winners, win = self.match_winners(outcome), stakes.win_beside_points or self.win
        if not winners:
            return self._worth(stakes, gains)
        return self._worth(stakes, gains) + (win / len(winners) if stakes.seat in winners else -win)

    def _worth(self, stakes: Stakes, gains: Sequence[float]) -> float:
        return stakes.after(gains) if self.gains_are_points else stakes.lead(gains)

    def by_side(self, counts: Sequence[float]) -> list[float]:
        """For each seat, its own count and its partner's together."""
        if not self._paired:
            return list(counts)
        return [counts[0] + counts[2], counts[1] + counts[3]] * 2

    @cached_property
    def _paired(self) -> bool:
        return len(self.game.team(0)) == 2
