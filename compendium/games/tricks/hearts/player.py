"""Hearts: pass the dangerous cards, stay under the trick, and shed points. Sharp plays each card out."""

from collections.abc import Iterator, Sequence

from compendium.engine import hand
from compendium.games.packs import RANKS
from compendium.games.tricks.deal import TRICK
from compendium.games.tricks.hearts.rules import MOON, QUEEN, Hearts
from compendium.games.tricks.player.guesses import Guesser
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome, Pack, Playout, Progress, pack_for
from compendium.games.tricks.player.stakes import Stakes
from compendium.message import Msg, msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation
from compendium.search.trials import mean_results

# For a card Sharp plays about this many cards in its head.
_CARDS, _MOST_TRIES = 100_000, 3_000
_OVER_THE_QUEEN = ("AS", "KS")
# With so many low spades the high ones are safe.
_GUARDS = 4


class _HeartsPlayout(Playout):
    def _lead_low(
        self, hands: list[int], held: int, rivals: list[int], friends: list[int], bound: bool
    ) -> int:
        hearts = self.pack.suit[self.pack.bit["2H"]]
        if sum(hands) & hearts == hearts:
            held = held & ~hearts or held
        return super()._lead_low(hands, held, rivals, friends, bound)


def _pack(game: Hearts) -> Pack:
    return pack_for(game.ranking, tuple((card, game.card_value(card)) for card in game.pack))


def _gains(outcome: Outcome) -> list[float]:
    if MOON in outcome.points:
        return [points - MOON for points in outcome.points]
    return [-points for points in outcome.points]


def _tried(situation: Situation[Hearts]) -> dict[str, float]:
    game, seat, pack = situation.game, situation.seat, _pack(situation.game)
    known = [game.table.known(hand(other), seat) for other in range(game.players)]
    guesser = Guesser(game, known, situation.knowledge.unseen, pack, lambda holder, card: 1)
    playout = _HeartsPlayout(pack, {each: [each] for each in range(game.players)}, game.duties, avoids=True)
    start = Progress(
        game.taken_points(),
        [game.taken(each) for each in range(game.players)],
        [*game.trick_seats, seat][0],
        [pack.bit[card] for card in game.table[TRICK]],
    )
    stakes = Stakes(game, seat)

    def trial(cards: Sequence[str]) -> Iterator[float]:
        hands, _ = guesser.guess(situation.rng)
        return (stakes.after(_gains(playout.play(hands, start, pack.bit[card]))) for card in cards)

    tries = min(_MOST_TRIES, _CARDS / sum(map(len, known)))
    return mean_results(situation.moves, trial, situation.budget(tries))


def _height(card: str) -> int:
    return RANKS.index(card[0])


def _danger(card: str, held: Sequence[str], queen_is_out: bool = True) -> float:
    """How good it is to be rid of the card."""
    suit = [other for other in held if other[1] == card[1]]
    if card[1] == "S" and queen_is_out:
        guards = sum(_height(other) < _height(QUEEN) for other in suit)
        if card == QUEEN or card in _OVER_THE_QUEEN:
            return 8 if guards >= _GUARDS else 30 + (1 if card == QUEEN else 0)
        return _height(card) / 4
    low_cards = sum(_height(other) < 4 for other in suit)
    shortness = 0 if card[1] == "H" else 2 * max(0, 4 - len(suit))
    return _height(card) + shortness - 1.5 * low_cards + (2 if card[1] == "H" else 0)


def _by_thumb(look: Outlook, card: str) -> float:
    game, cost = look.game, look.game.card_value(card)
    queen_is_out = QUEEN in look.unplayed
    courts_the_queen = 13 if card in _OVER_THE_QUEEN and queen_is_out else 0
    if not look.trick:
        others = look.rivals_in_suit(card)
        below = sum(_height(other) < _height(card) for other in others)
        return -(below / len(others) + 0.1 if others else 2) * (1 + cost + courts_the_queen)
    if card[1] != look.trick[0][1]:
        return 50 if card == QUEEN else _danger(card, look.held, queen_is_out or QUEEN in look.held)
    is_free = not cost and not game.points(look.trick) and (not look.rivals_behind or not game.tricks)
    if is_free or not look.ranking.beats(card, look.best):
        return 10 + cost + _height(card) / 10
    if look.rivals_behind:
        return -cost - courts_the_queen - _height(card) / 10
    return -cost + _height(card) / 20


def _outlook(situation: Situation[Hearts]) -> Outlook:
    return Outlook(situation.game, situation.seat, situation.moves, _pack(situation.game))


def values(situation: Situation[Hearts]) -> dict[str, float]:
    """For Sharp's cards, its lead in points over the average rival after the deal; else rules of thumb."""
    game = situation.game
    if not game.playing:
        return {card: _danger(card, game.held(situation.seat)) for card in situation.moves}
    if situation.level == "sharp":
        return _tried(situation)
    look = _outlook(situation)
    return {card: _by_thumb(look, card) for card in situation.moves}


def advise(situation: Situation[Hearts]) -> Advice:
    worth = values(situation)
    card = (
        situation.rng.choice(situation.moves) if situation.slips(0.5) else max(worth, key=worth.__getitem__)
    )
    if not situation.game.playing:
        return Advice(card, _why_passed(card, situation.game.held(situation.seat)))
    return Advice(card, _why_played(card, _outlook(situation)))


def _why_passed(card: str, held: Sequence[str]) -> Msg:
    left = sum(other[1] == card[1] for other in held) - 1
    if card == QUEEN:
        return msg("hint.pass-queen")
    if card in _OVER_THE_QUEEN:
        return msg("hint.pass-spade")
    if not left:
        return msg("hint.pass-last")
    own_below = sum(other[1] == card[1] and _height(other) < _height(card) for other in held)
    beaten = _height(card) - own_below
    return msg("hint.pass-high", n=beaten) if beaten > 1 else msg("hint.pass-shorter", n=left)


def _why_played(card: str, look: Outlook) -> Msg:
    game = look.game
    if not look.trick:
        others = look.rivals_in_suit(card)
        higher = sum(_height(other) > _height(card) for other in others)
        return msg("hint.lead", n=higher, of=len(others)) if higher else msg("hint.lead-top")
    if not look.ranking.beats(card, look.best):
        if cost := game.card_value(card):
            return msg("hint.shed-points", n=cost)
        return msg("hint.under" if card[1] == look.best[1] else "hint.throw", best=look.best)
    if not look.rivals_behind:
        points = game.points([*look.trick, card])
        return msg("hint.take-points" if points else "hint.take-free", n=points)
    return msg("hint.over", best=look.best, n=len(look.rivals_behind))
