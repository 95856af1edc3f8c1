"""The screen of a trick-taking game, for 2 to 8 seats. Its cards are laid out in `display_table.py`.

A game's display overrides a little of it: most often `picture`, which draws in `self.places.picture`,
`detail`, and the `sums` of a deal's sheet.
"""

from collections.abc import Mapping
from typing import TypeVar

from compendium.engine import Moment
from compendium.games.display.sheets import dotted
from compendium.games.tricks.deal import DREW_CARDS, TRICK, TURN_UP, away, won
from compendium.games.tricks.display_sheets import deal_sheet, score_sheet
from compendium.games.tricks.display_table import TrickTable
from compendium.games.tricks.rules import ALL_HAVE_SPOKEN, DEAL_IS_SCORED, TRICK_IS_FULL, TrickGame
from compendium.games.tricks.scoring import ALL_PASSED
from compendium.games.tricks.turn_up import ROUND_IS_PASSED, TRUMPS_ARE_MADE
from compendium.layout import (
    SCORE_SHEET,
    Box,
    Cell,
    Label,
    Layout,
    Order,
    Part,
    Peek,
    Pile,
    Row,
    SeatNote,
    Sheet,
    Token,
)
from compendium.message import Text, msg

G = TypeVar("G", bound=TrickGame, covariant=True)


class TrickDisplay(TrickTable[G]):
    rests = {
        ALL_PASSED: 1000,
        ROUND_IS_PASSED: 600,
        TRUMPS_ARE_MADE: 600,
        DREW_CARDS: 700,
        ALL_HAVE_SPOKEN: 700,
        TRICK_IS_FULL: 900,
        DEAL_IS_SCORED: 400,
    }
    unit = "unit.points"
    """The key of the word under each score."""
    counts_cards = True

    def layout(self) -> Layout:
        game, seats = self.game, range(self.game.players)
        parts = [
            *self.middle(),
            *self.stock(),
            *(part for seat in seats for part in self.shelf(seat)),
            *self.picture(),
            *self.plaque(),
            *(part for seat in seats for part in self.seat(seat)),
            *self.overlay(),
        ]
        return Layout(
            parts,
            self.status(),
            [SeatNote(self.role(s), game.totals[s], msg(self.unit, n=game.totals[s])) for s in seats],
            order=self.order(),
            peeks=self.peeks(),
            preselected="done" if self.put_down() else None,
            warnings=self.warnings(),
            advice=self.advice(),
            reminder=self.headline(),
            choices=self.places.choices,
            source=self.places.ring.centre,
            retractable=self.put_down(),
            on_phone=[*self.plaque(), *self._to_answer()],
            counts=self.running_counts(),
        )

    def sheet(self, moment: Moment) -> Sheet | None:
        return deal_sheet(self.game, self.sums()) if moment == DEAL_IS_SCORED else None

    def deal_story(self, moment: Moment) -> Text | None:
        return self.game.story if moment == DEAL_IS_SCORED else None

    def account(self) -> Sheet:
        return score_sheet(self.game)

    # What a game is most likely to override

    def sums(self) -> list[Row]:
        """How the deal that has just been booked was counted, each a `line`."""
        return []

    def picture(self) -> list[Part]:
        return []

    def overlay(self) -> list[Part]:
        """Drawn over everything else."""
        return []

    def headline(self) -> Text:
        """The plaque's first line, which is also pinned to the lid."""
        game = self.game
        return msg(f"trumps-are.{game.trump or ('none' if game.playing else 'open')}")

    def detail(self) -> Text | None:
        """The plaque's second line."""
        if self.game.maker is not None:
            return msg("made-by", who=self.game.maker)
        return msg("played-to", n=self.game.target) if self.game.target else None

    def sign(self) -> str | None:
        """The suit or icon on the plaque."""
        return self.game.trump

    def advice(self) -> Text | None:
        """Replaces the second line of the turn strip."""
        return None

    def order(self) -> Order | None:
        return None

    def warnings(self) -> Mapping[str, Text]:
        return {}

    # What is said on the felt and beside it

    def plaque(self) -> list[Part]:
        box = self.places.plaque
        return [Label(self.headline(), box.centre, self.detail(), sign=self.sign(), size=21, width=box.w)]

    def _to_answer(self) -> list[Part]:
        """The card that is turned up, and the trick in the order of play."""
        game, here = self.game, Box(0, 0, 1, 1)
        parts: list[Part] = [Pile(TURN_UP, game.table[TURN_UP], here, 1)]
        for seat, card in zip(game.trick_seats, game.table[TRICK], strict=True):
            parts += [Token(seat, here.centre), Pile(f"played {seat}", [card], here, 1)]
        return parts

    def role(self, seat: int) -> Text | None:
        mates = [msg("with-partner", who=other) for other in self.game.team(seat) if other != seat]
        roles = [*mates, *self.roles(seat)]
        if self.game.table.hands_open and (points := self.card_points(seat)):
            roles.append(msg("card-points", n=points))
        return dotted(roles) if roles else None

    def running_counts(self) -> list[Text]:
        """From the tricks alone, which everyone has seen."""
        game, viewer = self.game, self.viewpoint.viewer
        if viewer is None or not game.playing:
            return []
        taken = game.captured(*range(game.players))
        facts: list[Text] = []
        if any(map(game.card_value, game.pack)):
            ours = game.points(game.captured(*game.side(viewer)))
            facts.append(msg("count.points", ours=ours, theirs=game.points(taken) - ours))
        if trumps := [card for card in game.pack if card in game.ranking.trumps]:
            gone = {*taken, *game.table[TRICK]}.intersection(trumps)
            facts.append(msg("count.trumps", n=len(gone), of=len(trumps)))
        return facts

    def card_points(self, seat: int) -> int:
        """In the tricks of the seat's side, which at a real table everyone counts in their head."""
        game, side = self.game, self.game.side(seat)
        cards = [card for member in side for card in game.table[won(member)]]
        if game.turn in side and len(game.table[TRICK]) == len(game.in_play(0)):
            cards += game.table[TRICK]
        return game.points(cards)

    def status(self) -> Text:
        game = self.game
        deal = msg("deal-of", n=game.deal, of=game.deals) if game.deals else msg("deal-number", n=game.deal)
        if not game.trick_count:
            return dotted([deal, msg("before-play")])
        return dotted(
            [deal, msg("trick-of", n=min(game.trick_count, len(game.tricks) + 1), of=game.trick_count)]
        )

    def peeks(self) -> list[Peek]:
        game, viewer = self.game, self.viewpoint.viewer
        found = [SCORE_SHEET] if game.ledger else []
        if viewer is not None and game.playing and (discards := game.table[away(viewer)]):
            rows = [Row([Cell(cards=discards)], height=2.4)]
            found.append(Peek(msg("my-discards"), Sheet(None, rows, align="c"), "cards"))
        if game.tricks:
            last = game.tricks[-1]
            names = [Cell(msg("name", who=seat), seat, lit=seat == last.winner) for seat in last.seats]
            rows = [Row([Cell(cards=[card]) for card in last.cards], height=2.8), Row(names)]
            sheet = Sheet(None, rows, [1] * len(names), "c", note=msg("taken-by", who=last.winner))
            found.append(Peek(msg("last-trick"), sheet))
        return found
