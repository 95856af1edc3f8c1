"""A deal of Mariáš up to the first lead: trumps, the talon, taking over, announcing and doubling."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal

from compendium.engine import NOBODY, Ask, InPublic, Next, Stage, Step, hand, name_of_move
from compendium.games.tricks.deal import STOCK
from compendium.games.tricks.marias.bill import BETL, DURCH, GAME, HUNDRED, SEVEN, MariasOptions, Undertaking
from compendium.games.tricks.ranking import ACE_TEN, NATURAL, Ranking
from compendium.games.tricks.rules import TrickGame
from compendium.message import Msg, msg

TALON = "talon"
BLIND, WITH_TRUMPS, GOOD, BAD = "blind", "trumps", "good", "bad"
MOST_DOUBLES = 6
Phase = Literal["choosing", "naming", "laying away", "consenting", "announcing", "doubling"]


def chosen_by(seat: int) -> str:
    """The pile that says which card of the hand was chosen for trumps, while that is a secret."""
    return f"chosen {seat}"


def marriage_suits(cards: Sequence[str]) -> list[str]:
    return [card[1] for card in cards if card[0] == "K" and f"Q{card[1]}" in cards]


class Bidding(TrickGame):
    options: MariasOptions
    ranks = ACE_TEN

    def prepare(self) -> None:
        super().prepare()
        self.table.add_pile(TALON, NOBODY)
        for seat in range(self.players):
            self.table.add_pile(chosen_by(seat), [seat], holds="choices")

    def clear_deal(self) -> None:
        super().clear_deal()
        self.maker = self.declarer = self.eldest
        self.phase: Phase = "choosing"
        self.contract = ""
        """`trumps`, `betl` or `durch`."""
        self.parts: dict[str, Undertaking] = {}
        self.doubling_round = 0
        self.calls: list[str] = []
        """All that was said in the doubling, but for `good`."""

    def start(self) -> Stage:
        yield from self.deal_cards(0)
        forhont, middle, dealer = (hand(seat) for seat in self.round_from(self.eldest))
        for pile, count in ((forhont, 7), (middle, 5), (dealer, 5), (TALON, 5), (middle, 5), (dealer, 5)):
            self.table.draw(STOCK, pile, count)
        # Forhont's other five wait there until trumps are chosen.
        self.table.lift(TALON, STOCK)
        return self.choose_trumps

    def side(self, seat: int) -> Sequence[int]:
        return [seat] if seat == self.declarer else sorted(self.round_from(self.declarer)[1:])

    def ask(self, moves: Sequence[str], prompt: Msg, why: Callable[[str], Msg] | None = None) -> Step[str]:
        """Even a sole answer is asked for, as skipping it would tell of the hand."""
        move: str = yield Ask(
            self.turn, moves, prompt, why or (lambda _: msg("why.speak-first")), private=True
        )
        return move

    def choose_trumps(self) -> Stage:
        seat = self.declarer
        move = yield from self.ask([*self.held(seat), BLIND], msg("ask.trumps"), lambda _: msg("why.choose"))
        card = self.table[STOCK][0] if move == BLIND else move
        self.table.put(chosen_by(seat), [card])
        self.tell("chooses-blind" if move == BLIND else "chooses", seat)
        self.whisper("chosen", seat, card=card)
        self.finds(seat, self.table.lift(STOCK, hand(seat)))
        self.phase = "naming"
        return self.name_contract

    def guess_choices(self, pile: str, pick: Callable[[Sequence[str]], str]) -> Sequence[str]:
        return [pick(self.table[hand(self.eldest)])]

    def name_contract(self) -> Stage:
        took_over = self.declarer != self.eldest
        moves = [BETL, DURCH] if took_over else [WITH_TRUMPS, BETL, DURCH]
        move = yield from self.ask(moves, msg("ask.contract"))
        self.say(self.declarer, name_of_move(move))
        return self.settle_on(move)

    def settle_on(self, contract: str) -> Next:
        self.contract = contract
        if contract != WITH_TRUMPS:
            self.table.gather(chosen_by(self.eldest))
            self.ranking = Ranking(NATURAL)
        self.phase = "laying away"
        return self.lay_away

    def lay_away(self) -> Stage:
        seat, held = self.declarer, self.held(self.declarer)
        kept = [card for card in held if card[0] in "AT" or card in self.table[chosen_by(seat)]]
        cards = [card for card in held if card not in kept or self.contract != WITH_TRUMPS]

        def why(card: str) -> Msg:
            return msg("why.stays" if card in held else "why.talon")

        card = yield from self.ask(cards, msg("ask.talon", n=2 - len(self.table[TALON])), why)
        self.table.move(card, hand(seat), TALON)
        self.whisper("discards", seat, card=card)
        if len(self.table[TALON]) < 2:
            return self.lay_away
        self.turn = self.left_of(seat)
        self.phase = "consenting"
        return self.contract_stands if self.contract == DURCH else self.consent

    def consent(self) -> Stage:
        seat, higher = self.turn, BAD if self.contract == WITH_TRUMPS else DURCH
        move = yield from self.ask([GOOD, higher], msg(f"ask.consent.{self.contract}"))
        if move == GOOD:
            self.say(seat, name_of_move(move))
            self.turn = self.left_of(seat)
            return self.contract_stands if self.turn == self.declarer else self.consent
        self.said = {}
        self.say(seat, name_of_move(move))
        self.maker = self.declarer = seat
        self.finds(seat, self.table.lift(TALON, hand(seat)))
        self.phase = "naming"
        return self.name_contract if move == BAD else self.settle_on(DURCH)

    def contract_stands(self) -> Next:
        self.said = {}
        if self.contract != WITH_TRUMPS:
            self.parts[self.contract] = Undertaking()
            return self.next_round
        (self.turned,) = self.table.gather(chosen_by(self.declarer))
        self.table.show_cards(hand(self.declarer), [self.turned])
        self.set_trumps(self.turned[1])
        self.tell("shows", self.declarer, card=self.turned)
        self.turn = self.declarer
        self.phase = "announcing"
        return self.announce

    def may_announce(self, seat: int) -> list[str]:
        held = self.table[hand(seat)]
        has = {HUNDRED: bool(marriage_suits(held)), SEVEN: f"7{self.trump}" in held}
        return [name for name in has if has[name]]

    def announce(self) -> Stage:
        possible = self.may_announce(self.declarer)
        moves = [GAME, *reversed(possible)]
        if len(possible) == 2:
            moves.append(f"{HUNDRED} {SEVEN}")
        move = yield from self.ask(moves, msg("ask.announce"), lambda _: msg("why.announce"))
        self.say(self.declarer, name_of_move(move))
        self.undertake(move)
        return self.next_round

    def undertake(self, announcement: str) -> None:
        names = [GAME, SEVEN] if announcement == SEVEN else announcement.split()
        self.parts = {name: Undertaking() for name in names}

    def next_round(self) -> Next:
        """Of the doubling: the defenders have the odd ones."""
        if all(part.spoken_in < self.doubling_round for part in self.parts.values()):
            return self.after_doubling
        self.doubling_round += 1
        self.turn = self.left_of(self.declarer) if self.doubling_round % 2 else self.declarer
        self.phase = "doubling"
        return self.speak

    def open_calls(self) -> list[str]:
        calls = [
            f"double {name}"
            for name, part in self.parts.items()
            if part.spoken_in == self.doubling_round - 1 and part.doubles < MOST_DOUBLES
        ]
        if self.doubling_round == 1 and self.contract == WITH_TRUMPS:
            calls += [f"{name} against" for name in self.may_announce(self.turn) if name not in self.parts]
        return calls

    def speak(self) -> Stage:
        seat, calls = self.turn, self.open_calls()
        prompt = msg("ask.double" if calls else "ask.no-more")
        aloud = InPublic(msg("aloud.double"), GOOD)
        move = yield Ask(
            seat, [GOOD, *calls], prompt, lambda _: msg("why.double"), private=True, in_public=aloud
        )
        if move == GOOD:
            self.tell("says", seat, what=name_of_move(move))
            self.said.setdefault(seat, name_of_move(move))
            self.turn = self.left_of(seat)
            return self.next_round if self.declarer in (seat, self.turn) else self.speak
        self.say(seat, self.name_of_call(move))
        self.note_call(move)
        return self.speak

    def note_call(self, move: str) -> None:
        self.calls.append(move)
        first, second = move.split()
        if first == "double":
            self.parts[second].doubles += 1
            self.parts[second].spoken_in = self.doubling_round
        else:
            self.parts[first] = Undertaking(against=True, spoken_in=self.doubling_round)

    def name_of_call(self, move: str) -> Msg:
        """Each double of a part has its own name."""
        first, _, name = move.partition(" ")
        if first != "double":
            return name_of_move(move)
        return msg(f"double.{name}", call=msg(f"call.{self.parts[name].doubles + 1}"))

    @abstractmethod
    def after_doubling(self) -> "Stage | Next":
        """The deal is played, or paid as it stands."""
