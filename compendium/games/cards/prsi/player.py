"""Prší: keep the Obers for last and stay in the suit that one has. Sharp also plays each move out."""

from collections.abc import Iterator, Sequence

from compendium.engine import hand
from compendium.games.cards.prsi.laying import ACE, OBER, SEVEN, PrsiOptions, Top, attacks
from compendium.games.cards.prsi.rules import DRAW, PILE, STAND, STOCK, Prsi, layings
from compendium.games.packs import SUIT_MOVES
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation
from compendium.search.trials import Tried, try_moves

_TRIES, _LONGEST_PLAYOUT = 900, 60
# With so few cards the next player may go out soon.
_DANGER = 2
_BY_THUMB = Scale(equal=0.5, costly=8)
_IN_GAMES_WON = Scale(equal=0.03, costly=0.1)


def value(move: str, held: Sequence[str], next_holds: int, options: PrsiOptions) -> float:
    """By rule of thumb. Any card is better than none, and best is one after which others will fit."""
    if move in (DRAW, STAND):
        return -10
    card, _, wish = move.partition(" ")
    suit = SUIT_MOVES.get(wish, card[1])
    rest = [other for other in held if other != card and other[0] != OBER]
    worth = sum(other[1] == suit for other in rest) + 0.5 * sum(other[0] == card[0] for other in rest)
    if card[0] == OBER:
        return worth - 6
    if attacks(card, options):
        # Until it is needed, it is kept as an answer.
        return worth + (4 if next_holds <= _DANGER else -0.7)
    return worth


def judge(situation: Situation[Prsi]) -> Judgement:
    game, moves = situation.game, situation.moves
    held, next_holds = game.table[hand(situation.seat)], len(game.table[hand(_still_in(game)[1])])
    if situation.level == "gentle":
        return on_a_whim(situation.rng.choice([move for move in moves if move not in (DRAW, STAND)]))
    by_thumb = {move: value(move, held, next_holds, game.options) for move in moves}
    judgement = Judgement(by_thumb, _BY_THUMB, lambda move: _reason(game, moves, move, next_holds))
    if situation.level == "steady":
        return judgement
    return _tried(situation, judgement.best).judged(_IN_GAMES_WON, judgement.reason)


def _still_in(game: Prsi) -> list[int]:
    """From the seat to move."""
    return [seat for seat in game.round_from(game.turn) if seat not in game.out]


def _reason(game: Prsi, moves: Sequence[str], move: str, next_holds: int) -> Msg:
    if move in (DRAW, STAND):
        fitting = dict.fromkeys(other.split()[0] for other in moves if other != move)
        return msg("hint.hold-back", cards=tuple(fitting))
    card, _, wish = move.partition(" ")
    rest = [other for other in game.table[hand(game.turn)] if other != card]
    suit = SUIT_MOVES.get(wish, card[1])
    following = sum(other[1] == suit and other[0] != OBER for other in rest)
    if not rest:
        return msg("hint.last-card")
    if game.top.active:
        return msg("hint.answer-ace" if card[0] == ACE else "hint.answer-seven", n=game.top.to_draw + 2)
    if card[0] in (SEVEN, ACE) and 0 < next_holds <= _DANGER:
        return msg("hint.slow-down", who=_still_in(game)[1], n=next_holds)
    if following:
        return msg("hint.own-suit", suit=suit, n=following)
    return msg("hint.keep-ober" if any(other[0] == OBER for other in rest) else "hint.one-fewer", n=len(rest))


def _tried(situation: Situation[Prsi], usual: str) -> Tried[str]:
    game, rng = situation.game, situation.rng
    sizes = [len(game.table[hand(seat)]) for seat in _still_in(game)[1:]]

    def trial(moves: Sequence[str]) -> Iterator[float]:
        unseen = rng.sample(situation.knowledge.unseen, len(situation.knowledge.unseen))
        hands = [game.table[hand(situation.seat)], *([unseen.pop() for _ in range(size)] for size in sizes)]
        to_come = [*unseen[: len(game.table[STOCK])], *game.table[PILE][:-1]]
        return (_play_out(move, hands, to_come, game.top, game.options) for move in moves)

    return try_moves(situation, usual, situation.moves, trial, _TRIES, caution=1)


def _play_out(
    move: str, dealt: Sequence[Sequence[str]], to_come: Sequence[str], top: Top, options: PrsiOptions
) -> float:
    """1 if the first hand is the first to be empty, when all play by rule of thumb after this move."""
    hands, stock = [list(cards) for cards in dealt], list(to_come)
    for step in range(_LONGEST_PLAYOUT):
        held, next_holds = hands[step % len(hands)], len(hands[(step + 1) % len(hands)])
        if step:
            fitting = [each for card in held if top.takes(card, options) for each in layings(card)]
            move = max(fitting, key=lambda each: value(each, held, next_holds, options), default=DRAW)
        if move in (DRAW, STAND):
            count = 0 if top.stops else top.to_draw
            held += stock[:count]
            del stock[:count]
            top = top.settled()
            continue
        card, _, wish = move.partition(" ")
        held.remove(card)
        if not held:
            return 1 if held is hands[0] else 0
        stock.append(top.card)
        top = top.covered_by(card, SUIT_MOVES.get(wish), options)
    return 1 / len(hands)
