"""How did it go? The hands as dealt or the graph of the chances, and each remark on its own table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from compendium.match import Match
from compendium.message import Text, msg
from compendium.players.review import Verdict
from compendium.sitting import Sitting
from compendium.sitting.arrows import ways_of
from compendium.sitting.gestures import Gestures
from compendium.sitting.looking_back import LookingBack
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


class ReviewScene(MatchScene):
    def __init__(self, app: App, match: Match, moves: range, begin: Callable[[Match], object]) -> None:
        """`begin` takes a match that is tried again to the table."""
        self.look, self._begin = LookingBack(match, moves, app.reviewer), begin
        super().__init__(app, Sitting(self.look.match))
        self.place: int | None = None
        """The move in the history that is shown. None is the overview."""
        self._verdict: Verdict | None = None
        self._played: Text | None = None
        self._better: Text | None = None
        self._deal = max(0, len(self.look.deals) - 1)
        # The copy may stand in the next deal, of which nothing is to be seen.
        self.show.cut(self.look.frame_before(moves[-1]), Marks())

    @property
    def _has_overview(self) -> bool:
        return bool(self.look.deals or self.look.chances())

    def open(self, place: int | None, verdict: Verdict | None = None) -> None:
        look, self.place, self._verdict = self.look, place, verdict
        if place is None:
            return
        self._deal = next((n for n, deal in enumerate(look.deals) if place in deal.moves), self._deal)
        frame, played = look.frame_before(place), look.move_at(place)
        better = verdict.better if verdict else None
        gestures, ways = (
            Gestures(frame.layout, self.match.legal_moves()),
            partial(ways_of, self.match, near=look.near(place)),
        )
        marks = Marks()
        if better:
            marks = Marks(
                hinted=gestures.spots_for(better.move), hinted_ways=ways([better.move, *better.sequel])
            )
        if not better or better.move != played:
            regretted = ways([played])
            marks = replace(
                marks, regretted_ways=regretted, picked=() if regretted else gestures.spots_for(played)
            )
        self._played, self._better = look.name_of(played, frame), better and look.name_of(better.move, frame)
        self.show.cut(frame, marks)
        self.app.stale = True

    def try_again(self) -> None:
        original = self.look.original
        again = partial(self._begin, original.branch(self.place or 0))
        if original.result:
            again()
        else:
            self.app.open(Confirm(self.app, self.show.words, msg("review.leave"), again))

    def update(self, elapsed: float) -> bool:
        if self.look.poll():
            self.app.stale = True
            if self.place is None and not self._has_overview and (entries := self._entries(self.show.words)):
                entries[0].open()
        return self.look.is_running

    def leave(self) -> None:
        self.look.stop()

    def draw(self, ui: Controls) -> None:
        self.take_words(ui)
        look, areas = self.look, Areas.with_column(ui, self.match.info.felt)
        buttons = []
        if self.place is not None:
            self.draw_felt(ui, areas)
            buttons = [Button("try-again", ui.words("review.try-again"), self.try_again, "again")]
        elif look.deals:
            lay_felt(ui.canvas, areas.felt, self.match.info.kind, stitched=True)
            draw_hands(ui, areas.felt, look.deals[self._deal])
            buttons = self._deal_buttons()
        elif look.chances():
            lay_felt(ui.canvas, areas.felt, self.match.info.kind)
            draw_graph(ui, areas.felt, look, self.open)
        else:
            self.draw_felt(ui, areas)
        saying = self._saying(ui.words)
        draw_strip(ui, areas.strip, saying, buttons)
        column = areas.players._replace(h=areas.tools.bottom - areas.players.y)
        draw_column(ui, column, look, self._entries(ui.words), self.app.back)
        ui.to_read = [] if look.is_running and self.place is None else [saying.sentence, saying.detail]

    def _deal_buttons(self) -> list[Button]:
        if len(self.look.deals) == 1:
            return []
        steps = {"back": self._deal - 1, "forward": self._deal + 1}
        return [
            Button(
                f"deal:{sign}",
                "",
                partial(setattr, self, "_deal", to) if 0 <= to < len(self.look.deals) else None,
                sign,
            )
            for sign, to in steps.items()
        ]

    def _saying(self, words: Words) -> Saying:
        look, verdict = self.look, self._verdict
        if self.place is None:
            title = words(self._overview_key)
            if len(look.deals) > 1:
                title = words("review.dealt-in", n=self._deal + 1, of=len(look.deals))
            has_remarks = any(map(look.verdicts, look.seats))
            state = "choose" if has_remarks else "looking" if look.is_running else "nothing"
            return Saying(None, title, words(f"review.{state}"))
        seat = look.seat_of(self.place)
        played = self._played or msg("review.marked")
        if verdict is None:
            return Saying(
                seat,
                words("review.at", who=seat, n=look.number_of(self.place)),
                words("review.played", move=played),
            )
        if verdict.is_praise:
            sentence = (
                words("review.well-played", move=self._played) if self._played else words("review.well-done")
            )
        elif self._better and self._better != self._played:
            sentence = (
                words("review.rather", better=self._better, played=self._played)
                if self._played
                else words("review.better", better=self._better)
            )
        else:
            sentence = words("review.see-bulb")
        return Saying(seat, sentence, words.say(verdict.better.reason), "hint")

    @property
    def _overview_key(self) -> str:
        return "review.dealt" if self.look.deals else "review.chances" if self._has_overview else "review"

    def _entries(self, words: Words) -> list[Entry]:
        look, entries = self.look, []
        if self._has_overview:
            sign = "cards" if look.deals else "graph"
            entries.append(
                Entry(
                    "overview",
                    sign,
                    words(self._overview_key),
                    "",
                    partial(self.open, None),
                    self.place is None,
                )
            )
        if (turn := look.turning_point()) is not None:
            where = words("review.at", who=look.seat_of(turn), n=look.number_of(turn))
            is_open = self.place == turn and self._verdict is None
            entries.append(
                Entry(
                    "turning-point",
                    "flag",
                    words("review.turning-point"),
                    where,
                    partial(self.open, turn),
                    is_open,
                )
            )
        for seat in look.seats:
            for verdict in look.verdicts(seat):
                index, kind = verdict.index_played, "best" if verdict.is_praise else "costly"
                entries.append(
                    Entry(
                        f"remark {index}",
                        "star" if verdict.is_praise else "hint",
                        words(f"review.{kind}", n=look.number_of(index)),
                        words.say(verdict.better.reason),
                        partial(self.open, index, verdict),
                        verdict == self._verdict,
                        seat,
                    )
                )
        return entries
