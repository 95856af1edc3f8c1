"""Stud: hides the higher card, and reads each hidden one from the betting."""

from bisect import bisect
from collections.abc import Sequence

from compendium.engine import hand
from compendium.games.cards.poker.player import bet
from compendium.games.cards.poker.player_reading import OWN_DRAWS, Holding, Reading, boldness, likelihood
from compendium.games.cards.poker.rules import HAND_SIZE
from compendium.games.cards.poker_hands import Strength, strength
from compendium.games.cards.stud_poker.rules import Stud
from compendium.games.packs import RANKS
from compendium.message import msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation


def judge(situation: Situation[Stud]) -> Judgement:
    if situation.game.phase == 0:
        # To show the higher card tells the rivals a little more, which is no great harm.
        values = {move: place for place, move in enumerate(situation.moves)}
        return Judgement(values, Scale(equal=0, costly=len(values)), lambda _: msg("hint.hide"))
    return bet(situation, in_stud(situation))


def in_stud(situation: Situation[Stud]) -> Reading:
    game, seat, rng, unseen = situation.game, situation.seat, situation.rng, situation.knowledge.unseen
    sharp, count = situation.level == "sharp", OWN_DRAWS[situation.level]

    def endings(cards: Sequence[str], tries: int) -> list[Strength]:
        pack, more = [card for card in unseen if card not in cards], HAND_SIZE - len(cards)
        return sorted(strength([*cards, *rng.sample(pack, more)]) for _ in range(tries if more else 1))

    def weight(rival: int, hole: str) -> float:
        """The hole card tells in the betting when it makes a pair, or is high."""
        bold, up = boldness(game.betting, rival), game.face_up[rival]
        shown_higher = game.options.up_card == "chosen" and RANKS.index(hole[0]) < RANKS.index(up[0][0])
        odds = sum(card[0] == hole[0] for card in unseen) * (0.2 if shown_higher else 1)
        for phase, who, deed, size in game.deeds:
            if who == rival:
                ranks = [RANKS.index(card[0]) for card in (hole, *up[: (phase + 1) // 2])]
                pairs = [rank for rank in ranks if ranks.count(rank) > 1]
                high = (
                    0.78 + max(pairs) / 60 if pairs else (max(ranks) / 12) ** 2 * (0.88 - 0.05 * len(ranks))
                )
                odds *= likelihood(deed, size, high, bold)
        return odds

    own = endings(game.table[hand(seat)], count)
    seeming = endings(game.face_up[seat], count) if sharp else own

    def holding(chance: float, ends: list[Strength]) -> Holding:
        standing = sum(bisect(seeming, end) for end in ends) / len(ends) / len(seeming)
        return Holding(chance, standing, [chance * bisect(ends, mine) / len(ends) for mine in own])

    def holdings(rival: int) -> list[Holding]:
        if not sharp:
            return [holding(1, endings(game.face_up[rival], count))]
        weights = {hole: weight(rival, hole) for hole in {card[0]: card for card in unseen}.values()}
        total = sum(weights.values())
        return [
            holding(odds / total, endings([hole, *game.face_up[rival]], 10)) for hole, odds in weights.items()
        ]

    return {rival: holdings(rival) for rival in game.betting.still_in if rival != seat}
