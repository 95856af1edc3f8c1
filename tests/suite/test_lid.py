"""Whatever a family does at the table, nobody's secrets are drawn for anybody else."""

import re
from random import Random

import pygame
import pytest

from compendium import catalogue, record
from compendium.drawing import cards
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Art
from compendium.engine import HIDDEN, Game
from compendium.resources import LOCALES
from compendium.ui.parts import Tableau
from compendium.ui.scenes.dialog import Confirm
from compendium.ui.scenes.opening import continue_match
from compendium.ui.scenes.rules_dialog import RulesDialog
from compendium.ui.scenes.table import base, play
from compendium.ui.scenes.table.dialogs import SheetDialog
from compendium.ui.scenes.table.replay import ReplayScene
from tests.helpers import THOROUGH
from tests.screen import Screen

WITH_SECRETS = [info.id for info in catalogue.games() if info.secrets]
ALL_HANDS = "all hands"
_CARD_IN_TEXT = re.compile("(10|[2-9JQKA])([♣♦♥♠])")
_SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))
# By the start of its name, how likely each control is to be used. Others lead away from the match.
_APPEAL = {
    "lid": 14, "continue": 14, "yes": 8, "no": 4, "close": 4, "tool:undo": 2, "tool:redo": 3, "tool:menu": 3,
    "seat ": 1.5, "resign": 3, "end": 2, "draw": 2, "settings": 0.5, "leave": 1, "home": 0.5, "peek": 3,
    "tool:look-back": 6, "tool:close": 3, "last": 2, "forward": 2, "tool:rules": 0.1, "tool:log": 0.4,
    "tool:hint": 0.4, "tool:peek": 0.4, "tool:wonder": 0.4, "order": 0.4, "tool:halt": 1, "table": 1,
}  # fmt: skip


def cards_in(picture):
    if picture.draw in (cards.card_face, cards.card_small):
        yield picture.args[0]
    for inner in picture.args:
        if isinstance(inner, Art):
            yield from cards_in(inner)


def cards_named(text):
    return {rank.replace("10", "T") + _SUITS[sign] for rank, sign in _CARD_IN_TEXT.findall(text)}


def known_cards(match, seat):
    known = {card for name in match.game.table for card in match.game.table.known(name, seat)} - {HIDDEN}
    for event in match.events:
        if event.seen_by(seat):
            for _, value in event.message.args:
                known.update(value if type(value) is tuple else [value])
    return known


class Onlooker:
    """Notes what one drawing shows: the cards, for whose eyes its tables were laid out, and whom it calls."""

    def __init__(self, monkeypatch, app, display):
        self._app, self._laid_out = app, {}
        self.begin()
        self._watch(
            monkeypatch, Canvas, "render", lambda _, picture, *a, **k: self.cards.update(cards_in(picture))
        )
        self._watch(monkeypatch, Canvas, "text", self._read)
        self._watch(monkeypatch, Tableau, "draw", self._see_parts)
        self._watch(monkeypatch, base, "draw_column", self._see_column)
        self._watch(
            monkeypatch, play, "draw_strip", lambda _, __, saying, *a, **k: self.called.add(saying.seat)
        )
        seen_by, layout = Game.seen_by, display.layout

        def marked_copy(game, seat, open_hands=False):
            copy = seen_by(game, seat, open_hands)
            copy.eyes = ALL_HANDS if open_hands else seat
            return copy

        def marked_layout(shown):
            made = layout(shown)
            for thing in (made.seats, *made.parts):
                self._laid_out[id(thing)] = thing, shown.game.eyes
            return made

        monkeypatch.setattr(Game, "seen_by", marked_copy)
        monkeypatch.setattr(display, "layout", marked_layout)

    def begin(self):
        self.cards, self.named, self.eyes, self.called = set(), set(), set(), set()

    @staticmethod
    def _watch(monkeypatch, owner, name, note):
        original = getattr(owner, name)

        def watched(*args, **kwargs):
            note(*args, **kwargs)
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    def _read(self, canvas, text, *args, **kwargs):
        self.named |= cards_named(text)

    def _see_parts(self, tableau, brush, elapsed=float("inf")):
        if brush.canvas.surface is not self._app.ui.canvas.surface:
            return  # A picture in the rules.
        fading = tableau._earlier if elapsed < tableau.duration else []
        self.eyes.update(self._laid_out.get(id(part), (part, None))[1] for part in (*tableau.parts, *fading))

    def _see_column(self, ui, box, match, frame, *args):
        self.eyes.add(self._laid_out[id(frame.layout.seats)][1])
        self.called.add(frame.active)


class Family:
    """Does things at random, and knows by itself who has the screen."""

    def __init__(self, monkeypatch, game, people, seed):
        self.rng = Random(f"{game}/{people}/{seed}")
        self.screen = Screen(speed="quick", size=(320, 200))
        self.onlooker = Onlooker(monkeypatch, self.screen.app, catalogue.get(game).display())
        options = {"first": "seat"} if "first" in catalogue.get(game).options else {}
        self.match = self.screen.sit_down(game, people, seed=seed, options=options)
        self.save = self.screen.scene.sitting.save
        self.own_seats = set(self.people)
        self.holder = self.people[0] if len(self.people) == 1 else None
        self.seen = {seat: set() for seat in (None, *range(self.match.players))}
        own_words = (LOCALES / "en" / "games" / f"{game}.po").read_text("utf-8")
        self.named_by_rules = cards_named(own_words) | {"polignac": {"JC", "JD", "JH", "JS"}}.get(game, set())
        self.has_peeked = self.secrets_shown = False

    @property
    def people(self):
        return [number for number, seat in enumerate(self.match.seats) if seat.person]

    def step(self):
        screen, app, rng = self.screen, self.screen.app, self.rng
        controls = [
            (appeal, target)
            for target in screen.ui.targets
            for start, appeal in _APPEAL.items()
            if target.id.startswith(start)
        ]
        at_table = isinstance(app.scene, play.PlayScene)
        may_move = at_table and app.scene.turn.seat is not None and not app.scene.show.behind
        others = [
            (10 * may_move, self.move),
            (3, app.hurry),
            (0.1, self.resize),
            (0.2, lambda: screen.key(pygame.K_F1)),
        ]
        appeals, deeds = zip(*controls, *others, strict=True)
        (deed,) = rng.choices(deeds, appeals)
        if callable(deed):
            deed()
        else:
            self.use(deed)
        if len(app.scenes) == 1:
            self.reopen()
        self.look()
        for elapsed in rng.choice([(), (40, 150), (150, 700, 700), (700, 700, 700, 700)]):
            app.update(elapsed)
            if app.stale:
                self.look()

    def move(self):
        self.screen.scene.play(self.rng.choice(self.match.legal_moves()))

    def resize(self):
        self.screen.app.resize(pygame.Surface(self.rng.choice([(320, 200), (340, 200)])))

    def use(self, target):
        seats, asked = self.people, self.match.to_move
        target.action()
        if target.id == "lid" and self.screen.scene.lid is None:
            self.holder = asked
        elif self.people != seats:
            self.holder = None

    def reopen(self):
        continue_match(self.screen.app, self.save.path)
        self.match, self.save = self.screen.scene.match, self.screen.scene.sitting.save
        self.holder = self.people[0] if len(self.people) == 1 else None

    def look(self):
        screen, match, onlooker = self.screen, self.match, self.onlooker
        for seat, seen in self.seen.items():
            seen |= known_cards(match, seat)
        onlooker.begin()
        screen.app.draw()
        shown_to = onlooker.eyes - {None}
        self.has_peeked |= not shown_to <= self.own_seats
        if match.result is None and self.has_peeked:
            assert not record.decode(match.to_record()).sets_records
        if any(isinstance(scene, ReplayScene) for scene in screen.app.scenes):
            assert match.result is not None
            return

        for_all = screen.has("continue") or screen.has("again") or isinstance(screen.scene, Confirm)
        another_is_called = any(seat in self.people and seat != self.holder for seat in onlooker.called)
        if screen.has("lid") or another_is_called or (for_all and len(self.people) > 1):
            self.holder = None
        assert shown_to <= {self.holder}
        # Rules and rankings have cards as examples.
        if not isinstance(screen.scene, RulesDialog | SheetDialog):
            assert onlooker.cards <= self.seen[self.holder]
            assert onlooker.named <= self.seen[self.holder] | self.named_by_rules
        self.secrets_shown |= bool(shown_to)


def seatings(game):
    info = catalogue.get(game)
    usual, most = max(2, info.usual_players), info.players[-1]
    return {"one": [seat == 0 for seat in range(usual)], "some": [seat != 2 for seat in range(most)]}


@pytest.mark.parametrize("who", ["one", "some"])
@pytest.mark.parametrize("game", WITH_SECRETS)
def test_secrets_show_only_to_whoever_lifted_the_lid(game, who, monkeypatch):
    family = Family(monkeypatch, game, seatings(game)[who], seed=THOROUGH)
    family.look()
    steps = (10 if who == "one" else 26) * THOROUGH**2
    for number in range(20 * steps):
        family.step()
        if number >= steps and family.secrets_shown:
            break
    assert family.secrets_shown
