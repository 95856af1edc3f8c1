"""Which card to play, by rule of thumb and by trying the deal out on guesses at the unseen cards."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from compendium.games.tricks.family import TRICK, TrickGame
from compendium.games.tricks.ranking import TRUMPS
from compendium.message import msg
from compendium.players.situation import Advice, Situation

G = TypeVar("G", bound=TrickGame)


class Outlook:
    """What a seat can work out from its hand and the cards played."""

    def __init__(self, game: TrickGame, seat: int, cards: Sequence[str]) -> None:
        self.game, self.ranking, self.cards = game, game.ranking, cards
        self.trick, self.side = game.table[TRICK], game.side(seat)
        gone = {card for trick in game.tricks for card in trick.cards}
        gone.update(self.trick, game.held(seat))
        self.unplayed = [card for card in game.pack if card not in gone]
        yet_to_play = game.round_from(seat)[1 : game.players - len(self.trick)]
        self.rivals_behind = [other for other in yet_to_play if other not in self.side]

    def value(self, card: str) -> tuple[bool, int, int]:
        """What it costs to part with a card."""
        return self.is_trump(card), self.game.points([card]), self.ranking.strength(card)

    def is_trump(self, card: str) -> bool:
        return self.ranking.suit(card) == TRUMPS

    def is_top(self, card: str) -> bool:
        suit, ranking = self.ranking.suit(card), self.ranking
        return not any(ranking.suit(other) == suit and ranking.beats(other, card) for other in self.unplayed)

    def holds_up(self, card: str) -> bool:
        """Whether the card, once it is winning this trick, is likely to take it."""
        if not self.rivals_behind:
            return True
        led = self.ranking.suit(self.trick[0] if self.trick else card)
        follows = any(self.ranking.suit(other) == led for other in self.unplayed) and not any(
            self._has_shown_out(rival, led) for rival in self.rivals_behind
        )
        if self.is_trump(card):
            return self.is_top(card) or (led != TRUMPS and follows)
        return self.is_top(card) and (follows or not any(map(self.is_trump, self.unplayed)))

    def _has_shown_out(self, seat: int, suit: str) -> bool:
        return any(
            self.ranking.suit(trick.cards[0])
            == suit
            != self.ranking.suit(trick.cards[trick.seats.index(seat)])
            for trick in self.game.tricks
            if seat in trick.seats
        )


def to_win(look: Outlook, draws_trumps: bool) -> Advice:
    """Play for tricks and the points in them."""
    if not look.trick:
        return _lead(look, draws_trumps)
    game, ranking = look.game, look.ranking
    place = ranking.winner(look.trick)
    best, ours = look.trick[place], game.trick_seats[place] in look.side
    if ours and look.holds_up(best):
        gift = max(
            look.cards,
            key=lambda c: (not look.is_trump(c), game.points([c]) - 8 * look.is_top(c), -ranking.strength(c)),
        )
        return Advice(gift, msg("hint.partner-wins"))
    sure = [card for card in look.cards if ranking.beats(card, best) and look.holds_up(card)]
    cheapest = min(look.cards, key=look.value)
    wastes_a_trump = (
        not look.is_trump(cheapest) and all(map(look.is_trump, sure)) and game.points(look.trick) < 3
    )
    if sure and not (wastes_a_trump and game.card_points):
        card = max(
            sure,
            key=lambda c: (
                game.points([c]) * (not look.is_top(c) or not look.is_trump(c)),
                -ranking.strength(c),
            ),
        )
        return Advice(card, msg("hint.likely-wins" if look.rivals_behind else "hint.wins"))
    return Advice(cheapest, msg("hint.cheapest"))


def _lead(look: Outlook, draws_trumps: bool) -> Advice:
    trumps = [card for card in look.cards if look.is_trump(card)]
    against = sum(map(look.is_trump, look.unplayed))
    if draws_trumps and against and (len(trumps) >= against or len(trumps) > 2):
        tops = [card for card in trumps if look.is_top(card)]
        return Advice(tops[0] if tops else min(trumps, key=look.value), msg("hint.draw-trumps"))
    if winners := [card for card in look.cards if not look.is_trump(card) and look.holds_up(card)]:
        return Advice(max(winners, key=look.value), msg("hint.top-card"))
    return Advice(min(look.cards, key=look.value), msg("hint.cheapest"))


def to_lose(look: Outlook) -> Advice:
    """Keep out of tricks."""
    ranking = look.ranking
    if look.trick:
        best = look.trick[ranking.winner(look.trick)]
        if under := [card for card in look.cards if not ranking.beats(card, best)]:
            return Advice(max(under, key=ranking.strength), msg("hint.duck"))
    return Advice(min(look.cards, key=ranking.strength), msg("hint.lowest"))


def tried_out(
    situation: Situation[G], rule_of_thumb: Callable[[G, int, Sequence[str]], Advice], deals: int
) -> Advice:
    """The move that does best when the deal is played out on guesses, `deals` times in all."""
    usual = rule_of_thumb(situation.game, situation.seat, situation.moves)
    gains = dict.fromkeys([usual.move, *situation.moves], 0.0)
    for _ in range(max(1, deals // len(gains))):
        guess = situation.rng.getrandbits(64)
        for move in gains:
            gains[move] += _played_out(situation, guess, move, rule_of_thumb)
    best = max(gains, key=gains.__getitem__)
    return usual if best == usual.move else Advice(best, msg("hint.tried-out"))


def _played_out(
    situation: Situation[G], guess: int, move: str, rule_of_thumb: Callable[[G, int, Sequence[str]], Advice]
) -> float:
    run = situation.imagine(guess)
    game: G = run.game  # type: ignore[assignment]
    booked, side = len(game.ledger), game.side(situation.seat)
    run.answer(move)
    while run.ask and len(game.ledger) == booked:
        moves = run.ask.moves
        run.answer(moves[0] if len(moves) == 1 else rule_of_thumb(game, run.ask.seat, moves).move)
    gains = game.ledger[booked][1]
    rivals = [gain for seat, gain in enumerate(gains) if seat not in side]
    return gains[situation.seat] - sum(rivals) / len(rivals)
