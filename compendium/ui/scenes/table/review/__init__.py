"""How did it go? The hands as dealt, the graph of the chances, and each remark on its own table."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from compendium.match import Match
from compendium.message import Msg, Text, msg
from compendium.players.review import Verdict
from compendium.sitting import Frame, Sitting
from compendium.sitting.gestures import Gestures
from compendium.sitting.looking_back import LookingBack, name_of
from compendium.sitting.ways import ways_of
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.parts.brush import Marks
from compendium.ui.scenes.dialog import Confirm
from compendium.ui.scenes.table.areas import Areas
from compendium.ui.scenes.table.base import MatchScene
from compendium.ui.scenes.table.review.column import Entry, draw_column
from compendium.ui.scenes.table.review.graph import draw_graph
from compendium.ui.scenes.table.review.hands import draw_hands
from compendium.ui.scenes.table.strip import Button, Saying, draw_strip
from compendium.ui.widgets.surfaces import lay_felt


class Remarked(NamedTuple):
    """The table before a move, with what is said of that move."""

    index_played: int
    verdict: Verdict | None
    sentence: Msg
    detail: Msg


Page = Literal["dealt", "chances"] | Remarked


class ReviewScene(MatchScene):
    def __init__(self, app: App, match: Match, moves: range, begin: Callable[[Match], object]) -> None:
        """`begin` takes a match that is tried again to the table."""
        self.look, self._begin = LookingBack(match, moves, app.reviewer), begin
        super().__init__(app, Sitting(self.look.match))
        self._page: Page | None = "dealt" if self.look.deals else None
        self._deal = max(0, len(self.look.deals) - 1)
        # The match may have gone on to the next deal, of which nothing is to be seen.
        self.show.cut(self.look.frame_before(moves[-1]), Marks())

    def open_move(self, index: int, verdict: Verdict | None = None) -> None:
        look, frame = self.look, self.look.frame_before(index)
        self._deal = next((n for n, deal in enumerate(look.deals) if index in deal.moves), self._deal)
        played = name_of(look.move_at(index), look.match, frame.layout)
        if verdict:
            better = name_of(verdict.better.move, look.match, frame.layout)
            sentence = _verdict_in_words(verdict, played, better)
            self._page = Remarked(index, verdict, sentence, verdict.better.reason)
        else:
            self._page = Remarked(
                index, None, self._where(index), msg("review.played", move=played or msg("review.marked"))
            )
        self.show.cut(frame, self._marks(index, verdict, frame))

    def try_again(self, index: int) -> None:
        again = partial(self._begin, self.look.original.branch(index))
        if self.look.original.result:
            again()
        else:
            self.app.open(Confirm(self.app, self.show.words, msg("review.leave"), again))

    def update(self, elapsed: float) -> bool:
        if self.look.poll():
            self.app.stale = True
            if self._page is None and (first := next(self._entries(self.show.words), None)):
                first.open()
        return self.look.is_running

    def leave(self) -> None:
        self.look.stop()

    def draw(self, ui: Controls) -> None:
        self.take_words(ui)
        look, page, areas = self.look, self._page, Areas.with_column(ui, self.match.info.felt)
        if page == "dealt":
            lay_felt(ui.canvas, areas.felt, self.match.info.kind, stitched=True)
            draw_hands(ui, areas.felt, look.deals[self._deal])
        elif page == "chances":
            lay_felt(ui.canvas, areas.felt, self.match.info.kind)
            draw_graph(ui, areas.felt, look, self.open_move)
        else:
            self.draw_felt(ui, areas)
        saying = self._saying(ui.words)
        draw_strip(ui, areas.strip, saying, self._buttons(ui.words))
        column = areas.players._replace(h=areas.tools.bottom - areas.players.y)
        draw_column(ui, column, look, list(self._entries(ui.words)), self.app.back)
        ui.to_read = [saying.sentence, saying.detail]

    def _marks(self, index: int, verdict: Verdict | None, frame: Frame) -> Marks:
        """The better move has the hint's marks. The one that was made has an arrow, or else is picked."""
        played, marks = self.look.move_at(index), Marks()
        gestures = Gestures(frame.layout, self.match.legal_moves())
        ways = partial(ways_of, self.match, near=self.look.near(index))
        if verdict:
            better, _, sequel = verdict.better
            marks = Marks(hinted=gestures.spots_for(better), hinted_ways=ways([better, *sequel]))
        if verdict and verdict.is_praise:
            return marks
        regretted = ways([played])
        return replace(
            marks, regretted_ways=regretted, picked=() if regretted else gestures.spots_for(played)
        )

    def _buttons(self, words: Words) -> list[Button]:
        if isinstance(self._page, Remarked):
            return [
                Button(
                    "try-again",
                    words("review.try-again"),
                    partial(self.try_again, self._page.index_played),
                    "again",
                )
            ]
        deals = range(len(self.look.deals))
        if self._page != "dealt" or len(deals) == 1:
            return []
        steps = {"back": self._deal - 1, "forward": self._deal + 1}
        return [
            Button(f"deal:{sign}", "", partial(setattr, self, "_deal", to) if to in deals else None, sign)
            for sign, to in steps.items()
        ]

    def _saying(self, words: Words) -> Saying:
        look, page = self.look, self._page
        if isinstance(page, Remarked):
            tone = "hint" if page.verdict else None
            return Saying(
                look.seat_of(page.index_played), words.say(page.sentence), words.say(page.detail), tone
            )
        title = words(f"review.{page}" if page else "review")
        if page == "dealt" and len(look.deals) > 1:
            title = words("review.dealt-in", n=self._deal + 1, of=len(look.deals))
        has_remarks = any(map(look.verdicts, look.seats))
        return Saying(
            None,
            title,
            words(
                "review.choose" if has_remarks else "review.looking" if look.is_running else "review.nothing"
            ),
        )

    def _where(self, index: int) -> Msg:
        return msg("review.at", who=self.look.seat_of(index), n=self.look.number_of(index))

    def _entries(self, words: Words) -> Iterator[Entry]:
        look = self.look
        shown = self._page[:2] if isinstance(self._page, Remarked) else self._page
        for page, sign, is_there in (("dealt", "cards", look.deals), ("chances", "graph", look.chances())):
            if is_there:
                yield Entry(
                    page,
                    sign,
                    words(f"review.{page}"),
                    "",
                    partial(setattr, self, "_page", page),
                    shown == page,
                )
        if (turn := look.turning_point()) is not None:
            title, where = words("review.turning-point"), words.say(self._where(turn))
            yield Entry(
                "turning-point", "flag", title, where, partial(self.open_move, turn), shown == (turn, None)
            )
        for verdict in (each for seat in look.seats for each in look.verdicts(seat)):
            index = verdict.index_played
            yield Entry(
                f"remark {index}",
                "star" if verdict.is_praise else "hint",
                words("review.best" if verdict.is_praise else "review.costly", n=look.number_of(index)),
                words.say(verdict.better.reason),
                partial(self.open_move, index, verdict),
                shown == (index, verdict),
                verdict.seat,
            )


def _verdict_in_words(verdict: Verdict, played: Text | None, better: Text | None) -> Msg:
    """A move that has no name is told by its marks on the table."""
    if verdict.is_praise:
        return msg("review.well-played", move=played) if played else msg("review.well-done")
    if not better or better == played:
        return msg("review.see-bulb")
    return (
        msg("review.rather", better=better, played=played) if played else msg("review.better", better=better)
    )
