"""Liar: tell the truth when it is possible, and call when the odds say that the other could not."""

from math import comb

from compendium.engine import HIDDEN, hand
from compendium.games.cards.liar import BELIEVE, LIAR, Liar
from compendium.games.cards.liar_table import LEAD, PILE
from compendium.message import msg
from compendium.search.situation import Advice, Situation

_LOOK_AHEAD = 4
"""Own turns; a pile seldom lasts longer."""


def advise(situation: Situation[Liar]) -> Advice:
    if LIAR in situation.moves:
        return _judge(situation)
    return _lay(situation) if situation.game.claim else _lead(situation)


def _lead(situation: Situation[Liar]) -> Advice:
    game, rng = situation.game, situation.rng
    if situation.slips():
        return Advice(rng.choice(situation.moves), msg("hint.any-lead"))
    held = [game.quality(card) for card in game.held(situation.seat)]

    def prospects(card: str) -> tuple[bool, int, float]:
        mine = game.quality(card)
        following = game.claim_after(game.players, mine)
        return held.count(following) > (following == mine), held.count(mine), rng.random()

    card = max(situation.moves, key=prospects)
    return Advice(card, msg("hint.lead" if prospects(card)[0] else "hint.any-lead"))


def _lay(situation: Situation[Liar]) -> Advice:
    game, rng = situation.game, situation.rng
    true = [card for card in situation.moves if game.quality(card) == game.claim_after(1)]
    if true and not situation.slips(0.15):
        return Advice(rng.choice(true), msg("hint.truth"))
    if true:
        return Advice(rng.choice(situation.moves), msg("hint.any-card"))
    held = [game.quality(card) for card in situation.moves]
    coming = [game.claim_after(1 + turn * game.players) for turn in range(1, _LOOK_AHEAD + 1)]

    def spareness(card: str) -> tuple[int, int, float]:
        mine = game.quality(card)
        needed_in = coming.index(mine) if mine in coming and held.count(mine) == 1 else _LOOK_AHEAD
        return needed_in, held.count(mine), rng.random()

    return Advice(max(situation.moves, key=spareness), msg("hint.bluff"))


def _judge(situation: Situation[Liar]) -> Advice:
    game = situation.game
    if not game.table[hand(game.turn)]:
        return Advice(LIAR, msg("hint.last-card"))
    chance = _chance_of_a_lie(game, situation.seat)
    if situation.slips(0.4):
        return Advice(LIAR if situation.rng.random() < 0.25 else BELIEVE, msg("hint.hunch"))
    if chance == 1:
        return Advice(LIAR, msg("hint.impossible"))
    # With no margin, a player who never calls does as well; at a full table a wide one would end all calls.
    margin = situation.rng.uniform(0.15, 0.3) * min(1, 2 / (game.players - 1))
    if chance > _break_even(game) + margin:
        return Advice(LIAR, msg("hint.likely-lie"))
    return Advice(BELIEVE, msg("hint.likely-true" if chance < 0.5 else "hint.too-risky"))


def _break_even(game: Liar) -> float:
    """A wrong call costs the whole pile; a right one gains the lead, but sets back only one of the rivals."""
    pile = len(game.table[PILE]) + len(game.table[LEAD])
    return pile / (pile + 1 + pile / (game.players - 1))


def _chance_of_a_lie(game: Liar, seat: int) -> float:
    """That the claimant had no such card, or, judging by the cards turned so far, lied for fun."""
    known = [card for name in game.table for card in game.table.known(name, seat)]
    unseen = known.count(HIDDEN)
    fitting = sum(game.quality(card) == game.claim for card in set(game.pack) - set(known))
    held = game.table.known(hand(game.turn), seat).count(HIDDEN) + 1
    had_none = comb(unseen - fitting, held) / comb(unseen, held)
    record = game.reputations[game.turn]
    for_fun = max(0, record.caught - record.cleared) / (record.caught + record.cleared + 3)
    return had_none + (1 - had_none) * for_fun
