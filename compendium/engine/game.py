"""The base of every game."""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

import msgspec

from compendium.engine.options import Options, read_options
from compendium.engine.requests import Next, Stage
from compendium.engine.result import Result
from compendium.engine.table import Table, hand
from compendium.engine.view import FrozenDict, View
from compendium.message import Msg, msg

T = TypeVar("T")


class Event(NamedTuple):
    message: Msg
    seat: int | None
    """Whose doing it is."""
    audience: tuple[int, ...] | None
    """None is everyone."""
    fleeting: bool = False
    """It is the players' part to remember it, so the screen keeps no note of it."""

    def seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    @property
    def is_news(self) -> bool:
        """For the screen's log and the lid."""
        return self.audience is None and not self.fleeting


def read_position(position: Any, form: type[T]) -> T:
    """Check a given position against the game's own form."""
    try:
        return msgspec.convert(position, form)
    except msgspec.ValidationError as error:
        raise ValueError(f"the position is not in this game's form: {error}") from error


def name_of_move(move: str) -> Msg:
    """`bid 18` is `move.bid` with n=18, and `pick up` is `move.pick-up`."""
    *words, last = move.split()
    if words and last.isdecimal():
        return msg("move." + "-".join(words), n=int(last))
    return msg("move." + "-".join(move.split()))


class Game(ABC):
    """The state is the instance's attributes: plain data, and public, as all secrets lie on `table`.

    The rules are stages: methods that yield requests and return the stage that comes next.
    """

    options: Options
    latest_revision: ClassVar[int] = 1
    """Raised when a rule is corrected; older matches keep their `revision`, and the old behaviour."""
    lowest_wins = False
    pairs_by_colour: ClassVar[bool] = False
    """Red and black matter, so a short pack must still have the French suits."""
    announces: ClassVar[bool] = False
    """The rules make facts about hidden cards public, such as the length of a suit."""
    starter = 0
    """The seat that began."""
    has_safe_moves: ClassVar[bool] = False
    """It answers `safe_move`."""
    void_remark: ClassVar[str] = "void.round"
    """The key of the words which say that an unfinished round does not count."""
    rounds_skip_seats: ClassVar[bool] = False
    """A round can be over before it has come to everyone. None counts until everyone has had a turn."""

    def __init__(self, players: int, options: Mapping[str, str], revision: int) -> None:
        self.players = players
        self.options = read_options(type(self), options)
        self.revision = revision
        self.table = Table()
        self.dice: tuple[int, ...] = ()
        """The dice that lie open."""
        self.result: Result | None = None
        self.remarks: list[Msg] = []
        """What the account does not show of why the result is as it is."""
        self.events: list[Event] = []
        self.prepare()

    # The rules

    @abstractmethod
    def prepare(self) -> None:
        """Make the state of a match that has not begun."""

    @abstractmethod
    def start(self) -> "Stage | Next":
        """The first stage."""

    def arrange(self, position: Any) -> Next:
        """Set up a given position, or raise ValueError; return the stage to begin with."""
        raise ValueError("this game cannot start from a given position")

    def head_start(self, seat: int) -> Any:
        """Asked of a game that has not begun: the position in which this seat is ahead."""
        raise ValueError("this game has no head start")

    def scores(self) -> Sequence[int | None]:
        return [None] * self.players

    def record_merit(self, seat: int) -> int | None:
        """How good the seat's final score is beside those of other matches; None if it can be no record."""
        score = self.scores()[seat]
        return -score if score and self.lowest_wins else score

    def board(self) -> Mapping[str, str]:
        return {}

    def tokens(self) -> int:
        """All the pieces or play tokens there are, wherever they lie. It must never change."""
        return 0

    def merits(self) -> Sequence[Any]:
        """What ranks the seats now, the greatest first."""
        return [-(score or 0) if self.lowest_wins else score or 0 for score in self.scores()]

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that win, lose and give up together with this one, itself included, in their order."""
        return (seat,)

    def teams(self) -> list[tuple[int, ...]]:
        return sorted({self.team(seat) for seat in range(self.players)})

    def whole_rounds(self) -> int | None:
        """How many rounds, deals or hands have been played out; None where no round is under way.

        A match that is stopped goes back to the first question that was asked with this count.
        """
        return None

    def void_round(self) -> None:  # noqa: B027
        """Take back what the round staked or scored before its first question, such as the antes."""

    def standings(self, merits: Sequence[Any]) -> Result:
        """The result if the match is ended early: by merit, or a draw if all are level."""
        result = Result.ranked(merits, self.scores())
        return Result.nobody_won(self.scores()) if len(result.winners) == self.players else result

    def stop(self, resigning: int | None, merits: Sequence[Any]) -> None:
        """End the match early, or because a seat gives up: its team then comes last."""
        if resigning is None or self.players == 1:
            self.result = self.standings(merits)
            return
        team = self.team(resigning)
        self.result = Result.with_group(team, merits, self.scores(), first=False)
        self.remarks.append(msg("gave-up" if len(team) == 1 else "pair-gave-up", who=resigning))

    def finish(self, *winners: int) -> Next:
        """End the match. These seats share the win, whatever their merit; all others rank by it."""
        self.result = Result.with_group(winners, self.merits(), self.scores(), first=True)
        return None

    def finish_unranked(self, *winners: int) -> Next:
        """End the match with all but these seats in second place."""
        self.result = Result.with_group(winners, [0] * self.players, self.scores(), first=True)
        return None

    def finish_without_winner(self) -> Next:
        self.result = Result.nobody_won(self.scores())
        return None

    def tell(self, key: str, who: int | None = None, /, **args: Any) -> None:
        """Something happened that everyone saw. The lid draws the arguments `card`, `cards` and `dice`."""
        self.events.append(Event(msg(key, who=who, **args), who, None))

    def mention(self, key: str, who: int, /, **args: Any) -> None:
        """Something happened that everyone saw, and has to remember unaided."""
        self.events.append(Event(msg(key, who=who, **args), who, None, fleeting=True))

    def whisper(self, key: str, who: int, /, **args: Any) -> None:
        """Something happened that only `who` saw."""
        self.events.append(Event(msg(key, who=who, **args), who, (who,)))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def round_from(self, seat: int) -> list[int]:
        """Every seat, clockwise, beginning with this one."""
        return [(seat + step) % self.players for step in range(self.players)]

    def takes_the_rest(self, seat: int) -> bool:
        """By what the seat to move has seen, it wins all that is left of the deal, however anyone plays."""
        return False

    def follow_order(self, value: int, moves: Sequence[str]) -> str | None:
        """The move that a standing order makes, or None when the order has run out."""
        return None

    def safe_move(self, moves: Sequence[str]) -> str | None:
        """One that can never do harm, which the screen makes by itself for those who wish it."""
        return None

    # Secrets

    def seen_by(self, seat: int | None, open_hands: bool = False) -> Self:
        copy: Self = pickle.loads(pickle.dumps(self))
        if open_hands:
            copy.table.open_hands()
        copy.table.hide_from(seat)
        return copy

    def guess_choices(self, pile: str, pick: Callable[[Sequence[str]], str]) -> Sequence[str]:
        """What could be in a pile of choices that are blanked out. `pick` chooses at random."""
        raise NotImplementedError(f"{type(self).__name__} keeps secret choices, so it must guess at them")

    def view(self, seat: int | None) -> View:
        known = self.seen_by(seat)
        piles = FrozenDict({name: tuple(known.table[name]) for name in known.table})
        held = () if seat is None else piles.get(hand(seat), ())
        return View(held, known.dice_of(seat), FrozenDict(known.board()), piles, tuple(known.scores()))

    def dice_of(self, seat: int | None) -> tuple[int, ...]:
        """The dice in a seat's view; a game with cups answers with that seat's own."""
        return self.dice
