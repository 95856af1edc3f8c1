"""Spiral: remembers the order of the cards that have gone under the pack, and plays the rest out."""

from collections import deque
from collections.abc import Iterator, Sequence
from random import Random

from compendium.engine import HIDDEN
from compendium.games.patience.spiral.rules import Spiral
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation
from compendium.search.trials import try_moves

_TRIES, _MOST_TURNS = 150, 200
_IN_TURNS = Scale(equal=0.5, costly=5)


def judge(situation: Situation[Spiral]) -> Judgement:
    game, rng, seat = situation.game, situation.rng, situation.seat
    if situation.level != "sharp" or not game.chains[seat]:
        alike = dict.fromkeys(situation.moves, 0)
        return Judgement(alike, _IN_TURNS, lambda _: msg("hint.luck"), choice=rng.choice(situation.moves))
    pack, turned = game.table.known(f"pack {seat}", seat)[::-1], game.table[f"turned {seat}"]
    unseen = [code for code in game.pack if code not in (*pack, *turned, *game.chains[seat])]
    wanted = {end: game.ranks.index(rank) for end, rank in game.wanted(seat).items()}
    # Cards of one rank are alike.
    kinds = {(move[0], move.split()[1]): move for move in situation.moves}

    def trial(moves: Sequence[str]) -> Iterator[float]:
        fresh = iter(rng.sample(unseen, len(unseen)))
        order = [game.ranks.index((next(fresh) if code == HIDDEN else code)[0]) for code in pack]
        for move in moves:
            code, end = move.split()
            cards = deque([*(game.ranks.index(other[0]) for other in turned if other != code), *order])
            yield -_turns(
                cards,
                wanted["low"] - (1 if end == "low" else 0),
                wanted["high"] + (1 if end == "high" else 0),
                len(game.ranks),
                rng,
            )

    usual, *others = kinds.values()

    def reason(move: str) -> Msg:
        end = move.split()[1]
        following = game.ranks[(wanted[end] + (1 if end == "high" else -1)) % len(game.ranks)]
        return msg("hint.then-wanted", card=move.split()[0], rank=following)

    return try_moves(situation, usual, others, trial, _TRIES, caution=0).judged(_IN_TURNS, reason)


def _turns(cards: deque[int], low: int, high: int, ranks: int, rng: Random) -> int:
    """How long it takes to lay the cards, of which the first three are turned, when `low` and `high` fit."""
    turns = 0
    while cards and turns < _MOST_TURNS:
        shown = [cards.popleft() for _ in range(min(3, len(cards)))]
        if low % ranks in shown and (high % ranks not in shown or rng.random() < 0.5):
            shown.remove(low % ranks)
            low -= 1
        elif high % ranks in shown:
            shown.remove(high % ranks)
            high += 1
        else:
            cards.extend(shown)
            turns += 1
            continue
        cards.extendleft(reversed(shown))
    return turns
