"""Keeping the score of a game that is played with real cards. Its words are the family `real-cards`.

A keeper asks how a deal went, and has it scored by the game's own rules, on a game that never holds a card.
"""

from abc import abstractmethod
from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from compendium.engine import Ask, Game, Next, Stage, Step, name_of_move
from compendium.message import Msg, Text, msg

CANCEL, FINISH, DONE, NOBODY = "cancel", "finish", "done", "nobody"
NOTHING_MORE = {DONE: msg("entry.done")}
G = TypeVar("G", bound=Game)
T = TypeVar("T")
Sum = tuple[Text, Text]
"""A line of a deal's arithmetic, after its heading."""


class Question(NamedTuple):
    prompt: Msg
    answers: Mapping[str, Msg]
    """The moves, each with the words on its button."""
    why: Msg


Asking: TypeAlias = Generator[Question, str, T]


class Outcome(NamedTuple):
    story: Text
    sums: Sequence[Sum] = ()


class Booked(NamedTuple):
    answers: Sequence[str]
    outcome: Outcome
    totals: Sequence[int]


def named(*moves: str) -> dict[str, Msg]:
    return {move: name_of_move(move) for move in moves}


def choose(prompt: Msg, answers: Mapping[str, Msg], why: Msg | None = None) -> Asking[str]:
    """What can only be one thing is not asked."""
    if len(answers) == 1:
        return next(iter(answers))
    return (yield Question(prompt, answers, why or msg("why.entry")))


def whether(prompt: Msg) -> Asking[bool]:
    return (yield from choose(prompt, named("yes", "no"))) == "yes"


def sides(teams: Iterable[tuple[int, ...]]) -> dict[str, Msg]:
    return {f"seat {team[0]}": msg("name", who=team) for team in teams}


def seats(each: Iterable[int]) -> dict[str, Msg]:
    return sides((seat,) for seat in each)


def number_in(move: str) -> int:
    return int(move.split()[-1])


def number_or(prompt: Msg, verb: str, allowed: Sequence[int], others: Mapping[str, Msg]) -> Asking[str]:
    numbers = {f"{verb} {n}": msg("entry.number", n=n) for n in allowed}
    why = msg("why.impossible", least=allowed[0], most=allowed[-1])
    return (yield from choose(prompt, {**numbers, **others}, why))


def number(prompt: Msg, verb: str, allowed: Sequence[int]) -> Asking[int]:
    return number_in((yield from number_or(prompt, verb, allowed, {})))


def correction(deal: int) -> str:
    return f"correct {deal}"


class ScoreKeeper(Game, Generic[G]):
    rules: type[G]
    void_remark = "void.deal"

    def __init__(self, players: int, options: Mapping[str, str], revision: int) -> None:
        self._chosen = dict(options)
        super().__init__(players, options, revision)

    @abstractmethod
    def enter(self, game: G) -> Asking[Outcome]:
        """Ask about the next deal, and score it in `game`.

        What is asked may depend on the deal's number but not on earlier deals, which can be corrected.
        """

    @abstractmethod
    def first_seat(self, game: G) -> int:
        """Who sits on the left of the next deal's dealer."""

    @abstractmethod
    def is_over(self, game: G) -> bool: ...

    def how_it_begins(self, game: G) -> Msg:
        return msg("begins.leads", dealer=self.dealer(game), first=self.first_seat(game))

    def dealer(self, game: G) -> int:
        return (self.first_seat(game) - 1) % self.players

    def new_game(self) -> G:
        return self.rules(self.players, self._chosen, self.revision)

    def prepare(self) -> None:
        self.scorer = self.new_game()
        self.lowest_wins = self.scorer.lowest_wins
        self.booked: list[Booked] = []
        self.bookings = 0
        """Corrections count too."""
        self.begin_entry(None)

    def begin_entry(self, correcting: int | None) -> None:
        self.correcting = correcting
        """The number of the deal that is entered anew."""
        self.question: Question | None = None
        self.said: list[Sum] = []
        """The questions about this deal so far, with their answers."""
        game = self.scorer if correcting is None else self.recount(self.booked[: correcting - 1])[0]
        self.opening = self.how_it_begins(game)
        self.dealing = self.dealer(game)

    def start(self) -> Stage:
        """Each deal is entered on a copy, so that one that is broken off leaves no trace."""
        corrections = [correction(deal) for deal in range(1, len(self.booked) + 1)]
        if self.is_over(self.scorer):
            move = yield Ask(self.dealing, [FINISH, *corrections], msg("ask.finish"))
            return self.finish() if move == FINISH else self.correct(move)
        game = self.scorer.seen_by(None)
        answers, outcome = yield from self.ask_about(game, corrections, [])
        if outcome is None:
            return self.correct(answers[-1])
        game.events.clear()
        self.scorer = game
        self.booked.append(Booked(answers, outcome, _totals(game)))
        self.tell("numbered", n=len(self.booked), what=outcome.story)
        return self.next_entry

    def correct(self, move: str) -> Next:
        self.begin_entry(number_in(move))
        return self.enter_anew

    def enter_anew(self) -> Stage:
        deal = self.correcting
        assert deal is not None
        game, _ = self.recount(self.booked[: deal - 1])
        answers, outcome = yield from self.ask_about(game, [], [CANCEL])
        if outcome is not None:
            self.booked[deal - 1] = Booked(answers, outcome, _totals(game))
            self.scorer, self.booked = self.recount(self.booked)
            self.tell("corrected", n=deal, what=outcome.story)
        return self.next_entry

    def next_entry(self) -> Next:
        self.bookings += 1
        self.begin_entry(None)
        return self.start

    def ask_about(
        self, game: G, at_first: Sequence[str], always: Sequence[str]
    ) -> Step[tuple[list[str], Outcome | None]]:
        """The answers, and the outcome unless the last was one of the ways out that are given here."""
        asking, answers = self.enter(game), list[str]()
        question = next(asking)
        while True:
            self.question, ways_out = question, [*always, *(() if answers else at_first)]
            move = yield self._ask(question, ways_out)
            answers.append(move)
            if move in ways_out:
                return answers, None
            self.said.append((question.prompt, question.answers[move]))
            try:
                question = asking.send(move)
            except StopIteration as scored:
                return answers, scored.value

    def _ask(self, question: Question, ways_out: Sequence[str]) -> Ask:
        # The screen fills in `who` with the seat that is asked, so a question about a seat goes to that seat.
        seat = question.prompt.get("who", self.dealing)
        return Ask(seat, [*question.answers, *ways_out], question.prompt, lambda _: question.why)

    def recount(self, deals: Sequence[Booked]) -> tuple[G, list[Booked]]:
        """Score these deals afresh from their answers."""
        game, booked = self.new_game(), []
        for deal in deals:
            asking = self.enter(game)
            next(asking)
            try:
                for move in deal.answers:
                    asking.send(move)
            except StopIteration as scored:
                booked.append(Booked(deal.answers, scored.value, _totals(game)))
        return game, booked

    def scores(self) -> Sequence[int]:
        return _totals(self.scorer)

    def team(self, seat: int) -> tuple[int, ...]:
        return self.scorer.team(seat)

    def whole_rounds(self) -> int:
        return self.bookings


def _totals(game: Game) -> list[int]:
    return [score or 0 for score in game.scores()]
