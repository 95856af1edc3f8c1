"""Makes all that a phone shows, from its own seat's view of the table and nothing else."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from compendium.engine import HIDDEN, Game, hand
from compendium.layout import Cell, Dice, Display, Label, Layout, Paper, Pile, Sheet, Token
from compendium.message import SUIT_SIGNS, Text, msg
from compendium.phones import messages
from compendium.phones.hand import Choosing
from compendium.phones.messages import Block, Player, State, Thing
from compendium.phones.selection import CutOut, Shown, select
from compendium.phones.table import Picture, Table
from compendium.players.hints import Tip
from compendium.sitting.gestures import DIE, Gestures
from compendium.text.spoken import card_name, die_name

_LINES_OF_NEWS = 3


def state_of(table: Table, seat: int, at: int, choosing: Choosing, hint: Tip | None) -> State:
    return _Composer(table, seat, choosing, hint).state(at)


class _Composer:
    def __init__(self, table: Table, seat: int, choosing: Choosing, hint: Tip | None) -> None:
        self.table, self.sitting, self.seat = table, table.sitting, seat
        self.choosing, self.hint, self.words = choosing, hint, table.words_for(seat)
        self.painter = table.painter
        self.layout: Layout = self.sitting.layout_for(seat, choosing.picked)
        self.moves = self.sitting.moves_of(seat)
        self.gestures = Gestures(self.layout, self.moves)
        self.offered = self.gestures.offered(choosing.picked)
        self.hinted = self.gestures.spots_for(hint.move) if hint else ()
        self.pictures: dict[str, str] = {}

    @cached_property
    def display(self) -> Display[Game]:
        return self.sitting.display_of(self.seat)

    def state(self, at: int) -> State:
        sitting, layout, say = self.sitting, self.layout, self.words.say
        match = sitting.match
        spots = self.offered | {spot for gesture in self.gestures.all for spot in gesture.spots}
        parts = select(layout, partial(sitting.layout_for, self.seat, covered=True), self.seat, spots)
        counts = layout.counts if sitting.aids.counting else ()
        state = State(
            at,
            self.words.lang,
            self.table.text_size_for(self.seat),
            title=" · ".join((match.info.name(self.words.lang), *map(say, counts or [layout.status]))),
            seat=self.seat,
            players=list(self.players()),
            my_turn=bool(self.moves),
            news=[say(event.message) for event in sitting.since_last_look(self.seat)[-_LINES_OF_NEWS:]],
            blocks=list(self.blocks(parts.others)),
            hand=[thing for pile in parts.hand for thing in self.cards(pile, own=True)],
            dominoes=self.words.has_dominoes,
            buttons=self.buttons(),
            numbers=[self.button(move) for _, move in sorted(self.gestures.numbers.items())],
            sheets=[self.sheet(peek.sheet, peek.label) for peek in layout.peeks if peek.sheet],
            signs=self.german_signs() if self.words.german else {},
            may_hint=len(self.moves) > 1 and match.info.player is not None and sitting.layer is None,
            may_claim=sitting.may_claim(self.seat),
            pictures=self.pictures,
        )
        self.address(state)
        return state

    def address(self, state: State) -> None:
        """Fill in the sentence and the line under it."""
        match, layout, words = self.sitting.match, self.layout, self.words
        if not self.moves or match.ask is None:
            waiting_for = self.sitting.called
            state.sentence = words("phone.over") if waiting_for is None else words("playing", who=waiting_for)
            state.detail = words.say(layout.reminder or "") if not layout.on_phone else ""
            return
        prompt = (layout.prompt or match.ask.prompt).with_args(who=self.seat)
        more = prompt._replace(key=f"{prompt.key}.more")
        # A phone has no standing orders, of which that line would speak.
        detail = layout.advice or (
            more if words.knows(more.key) and not layout.order else layout.reminder or ""
        )
        if self.choosing.among:
            detail = msg("which-one")
        elif self.choosing.refusal:
            detail, state.tone = self.choosing.refusal, "warning"
        elif self.sitting.doubted:
            detail, state.tone = msg("coach.on-phone"), "warning"
        elif self.hint:
            detail, state.tone = self.hint.reason, "hint"
        state.sentence, state.detail = words.call(prompt), words.say(detail)

    def named(self, picture: Picture) -> str:
        self.pictures[picture.name] = picture.address
        return picture.name

    def german_signs(self) -> dict[str, Thing]:
        return {
            sign: Thing(self.words(f"suit.{suit}"), self.named(self.painter.suit(suit)))
            for suit, sign in SUIT_SIGNS.items()
        }

    def players(self) -> Iterator[Player]:
        for seat, note in enumerate(self.layout.seats):
            score = " ".join(self.words.say(text) for text in (note.score, note.unit) if text is not None)
            picture = self.named(self.painter.token(seat))
            yield Player(self.words.name(seat), picture, score, seat == self.sitting.called)

    def thing(self, name: str, spot: str | None, picture: Picture | None = None) -> Thing:
        thing = Thing(name, self.named(picture) if picture else "")
        if spot and self.moves:
            click = self.gestures.click(self.choosing.picked, spot)
            thing.spot, thing.hinted = spot, spot in self.hinted
            thing.move = click.moves[0] if len(click.moves) == 1 else ""
            if spot in self.choosing.picked:
                thing.mark = "picked"
            elif spot in self.offered and spot not in self.gestures.selectable:
                thing.mark = "offered"
        return thing

    def card(self, code: str, spot: str | None = None) -> Thing:
        name = self.words("phone.face-down") if code == HIDDEN else card_name(code, self.words)
        return self.thing(name, spot, self.painter.card(code, self.words))

    def die(self, face: int, spot: str | None = None) -> Thing:
        return self.thing(die_name(face, self.words) if face else "?", spot, self.painter.die(face))

    def cards(self, pile: Pile, own: bool = False) -> list[Thing]:
        table, things = self.sitting.match.game.table, []
        held = table[hand(self.seat)] if own and hand(self.seat) in table else ()
        shown = list(zip(pile.cards, pile.card_spots, strict=True))[-1 if pile.spread == "stack" else 0 :]
        for code, spot in shown:
            code = HIDDEN if pile.face_down else code
            thing = self.card(code, spot if pile.live and code != HIDDEN else None)
            thing.card = code if code in held else ""
            thing.order = spot if own and spot in self.layout.arrangeable else ""
            if (badge := pile.badges.get(spot)) is not None:
                thing.note = {"tick": "✓", "crown": "♛"}.get(str(badge)) or self.words.say(badge)
            if own and not thing.mark and not self.gestures.selectable and self.offered & set(held):
                thing.mark = "dim"
            things.append(thing)
        return things

    def whole(self, spot: str | None, things: Sequence[Thing]) -> Thing | None:
        """A pile or tray as one thing to tap, while that leads to a move."""
        if spot is None or spot not in self.offered or spot in self.gestures.buttons:
            return None
        return self.thing(self.label(spot) or ", ".join(thing.name for thing in things) or spot, spot)

    def label(self, spot: str) -> str:
        """The words of the move that a tap here makes, if it has any."""
        moves = self.gestures.click(self.choosing.picked, spot).moves
        label = self.display.label(moves[0]) if len(moves) == 1 else None
        return self.words.say(label) if label and self.words.knows(label.key) else ""

    def blocks(self, parts: Sequence[Shown]) -> Iterator[Block]:
        """A token says whose the next pile is."""
        whose = ""
        for part in parts:
            if isinstance(part, Pile) and (part.cards or part.spot in self.offered):
                things = self.cards(part)
                button = self.whole(part.spot, things)
                yield Block("cards", whose or (self.label(button.spot) if button else ""), "", things, button)
            elif isinstance(part, Dice) and part.faces:
                things = [
                    self.die(face, f"{DIE}{at}" if part.live else None) for at, face in enumerate(part.faces)
                ]
                yield Block("dice", "", "", things, self.whole(part.spot, things))
            elif isinstance(part, Label):
                yield Block(
                    "words",
                    " · ".join(self.words.say(text) for text in (part.text, part.detail) if text is not None),
                )
            elif isinstance(part, Paper):
                yield self.sheet(part.sheet, part.sheet.title)
            elif isinstance(part, CutOut):
                yield self.picture(part)
            whose = self.words.name(part.seat) if isinstance(part, Token) else ""

    def picture(self, cut_out: CutOut) -> Block:
        frame, things = cut_out.box, []
        picture, spots = self.painter.parts(cut_out.parts, frame, self.words)
        for spot, box in spots.items():
            if (spot in self.offered or spot in self.choosing.picked) and frame.holds(box.centre):
                thing = self.thing(self.label(spot) or spot, spot)
                shares = (
                    (box.x - frame.x) / frame.w,
                    (box.y - frame.y) / frame.h,
                    box.w / frame.w,
                    box.h / frame.h,
                )
                x, y, w, h = (round(share, 4) for share in shares)
                thing.box = x, y, w, h
                things.append(thing)
        return Block("picture", picture=self.named(picture), things=things)

    def sheet(self, sheet: Sheet, title: Text | None) -> Block:
        rows = [[self.cell(cell, row.lit) for cell in row.cells] for row in sheet.rows]
        return Block("sheet", self.words.say(title or ""), rows=rows)

    def cell(self, cell: Cell | Text, lit: bool) -> messages.Cell:
        if not isinstance(cell, Cell):
            return messages.Cell(self.words.say(cell), lit=lit)
        text = " ".join(self.words.say(each) for each in (cell.disc, cell.text) if each is not None)
        things = [*map(self.die, cell.dice), *map(self.card, cell.cards)]
        button = (
            self.thing(text or self.label(cell.spot), cell.spot)
            if cell.spot in self.offered and cell.spot
            else None
        )
        return messages.Cell(text, things, button, lit or cell.lit)

    def button(self, move: str) -> Thing:
        usual = len(self.moves) == 1 or move == self.layout.preselected
        label = self.display.label(move)
        return Thing(
            self.words.say(label) if self.words.knows(label.key) else move,
            move=move,
            mark="gold" if usual else "",
            hinted=self.hint is not None and self.hint.move == move,
            note=self.words.say(self.layout.warnings.get(move, "")),
        )

    def buttons(self) -> list[Thing]:
        if self.choosing.among:
            return [self.button(move) for move in self.choosing.among]
        actions = [self.thing(self.words.say(action.label), action.spot) for action in self.layout.actions]
        for action in actions:
            action.mark = "gold" if action.move and self.choosing.picked else ""
        return [*map(self.button, self.gestures.buttons), *(actions if self.moves else ())]
