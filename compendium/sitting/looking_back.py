"""How did it go? What the review has found so far in a match, or in one deal of it. It needs no window."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from compendium.layout import Layout, Viewpoint
from compendium.match import Match
from compendium.message import Text, msg
from compendium.players.review import Finding, Review, Verdict, decisions
from compendium.sitting import Frame
from compendium.sitting.gestures import Gestures
from compendium.sitting.past_deals import deals_in
from compendium.sitting.playing import Thinks

_MOST_FAULTS = 3


class Chances(NamedTuple):
    index_played: int
    by_seat: Sequence[float]
    """Before that move."""


def can_be_reviewed(match: Match) -> bool:
    return match.info.player is not None and not match.real_cards and any(p.decision for p in match.played)


def name_of(move: str, match: Match, layout: Layout) -> Text | None:
    """Of a move that is legal now. None for one that only the table can show."""
    display = match.info.display().of(match.game, Viewpoint(match.to_move, 0, None))
    gestures = Gestures(layout, match.legal_moves())
    if move in gestures.buttons:
        return msg("review.button", label=display.label(move))
    if written := display.written(move):
        return written
    cards = set(match.game.table.cards())
    if named := [word for word in move.split() if word in cards]:
        return msg("review.cards", cards=named)
    is_notation = " " not in move and all(spot in move for spot in gestures.spots_for(move))
    return move if match.info.kind == "board" and is_notation else None


class LookingBack:
    def __init__(self, match: Match, moves: range, thinker: Thinks) -> None:
        self.original, self.moves, self._thinker = match, moves, thinker
        self.match = Match.from_record(match.to_record())
        """A copy, which stands at the move that is looked at."""
        self.deals = deals_in(match, moves)
        self.seats = [n for n, seat in enumerate(match.seats) if seat.person] or list(range(match.players))
        self._played = list(match.played)
        # Where there is no graph to draw, the computers' moves are of no interest.
        wanted = range(match.players) if match.info.kind == "board" else self.seats
        self._review = Review(
            [each for each in decisions(match, 0, moves) if each.seat in wanted], self.seats
        )
        self._findings: list[Finding] = []
        self.is_running = bool(self._review.decisions)
        if self.is_running:
            thinker.ask(self._review)

    @property
    def progress(self) -> float:
        return len(self._findings) / self._review.length if self._review.length else 1

    def poll(self) -> bool:
        """True if there is news."""
        news = self._thinker.poll() if self.is_running else []
        self._findings += news
        self.is_running &= self.progress < 1
        return bool(news)

    def stop(self) -> None:
        self.is_running = False
        self._thinker.close()

    def verdicts(self, seat: int) -> list[Verdict]:
        """The seat's finest move, and its costliest ones in the order in which they were made."""
        own = [found.verdict for found in self._findings if found.verdict and found.verdict.seat == seat]
        faults = sorted((each for each in own if not each.is_praise), key=lambda fault: -fault.weight)
        return [*[each for each in own if each.is_praise][-1:], *sorted(faults[:_MOST_FAULTS])]

    def chances(self) -> list[Chances]:
        """In the order of the moves, and at the end who won."""
        known = sorted(
            Chances(found.index_played, found.chances) for found in self._findings if found.chances
        )
        result = self.original.result
        if not known or result is None or self.progress < 1:
            return known
        seats, winners = range(self.match.players), result.winners
        return [
            *known,
            Chances(len(self._played), [(s in winners) if winners else 1 / len(seats) for s in seats]),
        ]

    def turning_point(self) -> int | None:
        """The winner's greatest step up since last being behind; in a draw, the greatest change."""
        result, known = self.original.result, self.chances()
        if result is None or self.progress < 1 or len(known) < 3:
            return None
        steps = list(pairwise(known))
        if not result.winners:
            return max(steps, key=lambda step: abs(step[1].by_seat[0] - step[0].by_seat[0]))[0].index_played
        winner = result.winners[0]
        rivals = [seat for seat in range(self.match.players) if seat not in result.winners]
        behind = (
            n
            for n, (each, _) in enumerate(steps)
            if any(each.by_seat[r] >= each.by_seat[winner] for r in rivals)
        )
        since = steps[max(behind, default=0) :]
        # The last step is to the result itself, which is news only if the winner was behind until then.
        steps = since[:-1] or since
        before, _ = max(steps, key=lambda step: step[1].by_seat[winner] - step[0].by_seat[winner])
        return before.index_played

    def seat_of(self, index: int) -> int:
        return self._played[index].seat or 0

    def move_at(self, index: int) -> str:
        return self._played[index].move

    def number_of(self, index: int) -> int:
        """Among its seat's own decisions."""
        so_far = self._played[self.moves.start : index + 1]
        return sum(played.decision and played.seat == self.seat_of(index) for played in so_far)

    def near(self, index: int) -> int:
        return self.seat_of(index) if self.match.info.secrets else self.seats[0]

    def frame_before(self, index: int) -> Frame:
        """The table as that move's player had it. `match` then stands there."""
        match, seat = self.match, self.seat_of(index)
        while len(match.played) > index:
            match.undo()
        while len(match.played) < index:
            match.redo()
        viewpoint = Viewpoint(seat, self.near(index), seat, match.legal_moves(), marks=False)
        layout = match.info.display().of(match.game, viewpoint, match.open_hands).layout()
        return Frame(layout, len(match.events), seat)
