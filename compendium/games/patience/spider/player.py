"""Spider: looks a few moves ahead among the face-up cards, to turn one up or to put the columns in order."""

from functools import lru_cache
from itertools import pairwise

from compendium.games.patience.spider.rules import DEAL, Spider
from compendium.games.patience.spider.runs import (
    WHOLE_RUN,
    Column,
    Columns,
    Shift,
    continues,
    goes_on,
    run_length,
    shifted,
    shifts,
    suit_run_made,
)
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

_MOVES_AHEAD = {"gentle": 1, "steady": 2, "sharp": 4}
_RUN_GONE, _TURNED_UP, _GAP, _GAP_IN_THE_WAY = 3000, 1000, 30, -200
_OTHER_SUIT, _OUT_OF_ORDER, _RUN = 10, 30, 30
_DELAY = 0.001
"""What a move costs, so that of two ways to one end the shorter is taken."""


# It is costly to deal, or to spoil the way, when a card could be turned up.
_SCALE = Scale(equal=2, costly=0.8 * _TURNED_UP)


def judge(situation: Situation[Spider]) -> Judgement:
    game = situation.game
    if (sure := game.follow_order(0, situation.moves)) and not situation.compared:
        return Judgement({sure: _RUN_GONE}, _SCALE, lambda _: msg("hint.sure"))
    values = _values(situation)

    def reason(move: str) -> Msg:
        if move == DEAL:
            return msg("hint.deal")
        if values[move] <= 0 and not game.must_fill_gaps():
            return msg("hint.dead-end")
        return _purpose(game, game.legal()[move])

    return Judgement(values, _SCALE, reason)


def _values(situation: Situation[Spider]) -> dict[str, float]:
    """What each move can gain. The best end in sight stays in sight on the way, so hints never circle."""
    game = situation.game
    outlook, columns = _Outlook(game), game.columns()
    now, further = outlook.worth(columns), _MOVES_AHEAD[situation.level] - 1
    chosen = outlook.sensible(columns) or list(game.legal().values())
    if situation.compared:
        # With a move to spare, so that a harmless detour loses nothing from sight.
        chosen = [game.legal()[move] for move in situation.compared if move in game.legal()]
        further += 1
    worth = {
        shift.name(columns): outlook.best(shifted(columns, shift), further) - _DELAY - now for shift in chosen
    }
    return {DEAL: 0, **worth} if DEAL in situation.moves else worth


class _Outlook:
    def __init__(self, game: Spider) -> None:
        self._covering, self._must_fill = game.covering(), game.must_fill_gaps()
        self._known: dict[tuple[Columns, int], float] = {}

    def best(self, columns: Columns, moves: int) -> float:
        if (columns, moves) not in self._known:
            best = self.worth(columns)
            if moves and not self._turns_up(columns):
                for shift in self.sensible(columns):
                    best = max(best, self.best(shifted(columns, shift), moves - 1) - _DELAY)
            self._known[columns, moves] = best
        return self._known[columns, moves]

    def worth(self, columns: Columns) -> float:
        order, gaps = sum(map(_order, columns)), columns.count(())
        if turned := self._turns_up(columns):
            return order + _TURNED_UP + _GAP * (gaps - turned)
        return order + gaps * (_GAP_IN_THE_WAY if self._must_fill else _GAP)

    def sensible(self, columns: Columns) -> list[Shift]:
        """One gap is as good as another, and a run is split only to make a longer one or to fill a gap."""
        first_gap = columns.index(()) if () in columns else None
        chosen = []
        for shift in shifts(columns, self._covering):
            run = run_length(columns[shift.source])
            if columns[shift.target]:
                wanted = shift.cards == run or suit_run_made(columns, shift) > run
            else:
                wanted = shift.target == first_gap and (
                    shift.cards == run or (self._must_fill and shift.cards == 1)
                )
            if wanted:
                chosen.append(shift)
        return chosen

    def _turns_up(self, columns: Columns) -> int:
        return sum(not columns[place] for place in self._covering) if () in columns else 0


@lru_cache(maxsize=20_000)
def _order(cards: Column) -> float:
    """Every card and every break counts against a column, and one long run is better than two short."""
    worth, run = -_RUN_GONE / WHOLE_RUN * len(cards) - (_RUN if cards else 0), 1
    for base, card in pairwise(cards):
        if continues(base, card):
            run += 1
            worth += run / 8
        else:
            run = 1
            worth -= _RUN + (_OTHER_SUIT if goes_on(base, card) else _OUT_OF_ORDER)
    return worth


def _purpose(game: Spider, shift: Shift) -> Msg:
    columns = game.columns()
    source, run = columns[shift.source], suit_run_made(columns, shift)
    if run == WHOLE_RUN:
        return msg("hint.completes")
    if shift.cards == len(source):
        return msg("hint.uncover" if shift.source in game.covering() else "hint.frees-column")
    if run:
        return msg("hint.joins", n=run)
    if not columns[shift.target] and game.must_fill_gaps():
        return msg("hint.fills", card=source[-shift.cards - 1])
    return msg("hint.frees", card=source[-shift.cards - 1])
