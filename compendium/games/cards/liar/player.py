"""Liar: tell the truth when it is possible, and call when the odds say that the other could not."""

from math import comb

from compendium.engine import HIDDEN, hand
from compendium.games.cards.liar.rules import BELIEVE, LEAD, LIAR, PILE, Liar
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

_LOOK_AHEAD = 4
"""Own turns; a pile seldom lasts longer."""
_SMALL_PILE, _FEW_CARDS = 3, 6
_BEGINNERS_CARE = 0.3
"""How often a claim gets any thought at a table of beginners."""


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
    cards = _without_the_last_card(situation)
    true = [card for card in cards if game.quality(card) == game.claim_after(1)]
    lies_for_fun = len(situation.moves) > _FEW_CARDS and situation.slips(0.15)
    if true and not lies_for_fun:
        return Advice(rng.choice(true), msg("hint.truth"))
    if true:
        return Advice(rng.choice(cards), msg("hint.any-card"))
    held = [game.quality(card) for card in situation.moves]
    coming = [game.claim_after(1 + turn * game.players) for turn in range(1, _LOOK_AHEAD + 1)]

    def spareness(card: str) -> tuple[int, int, float]:
        mine = game.quality(card)
        needed_in = coming.index(mine) if mine in coming and held.count(mine) == 1 else _LOOK_AHEAD
        return needed_in, held.count(mine), rng.random()

    could_be_true = game.claim_after(1) in held
    return Advice(max(cards, key=spareness), msg("hint.save-last" if could_be_true else "hint.bluff"))


def _without_the_last_card(situation: Situation[Liar]) -> list[str]:
    """The last card is always doubted, so one that will then be true is saved, if nobody calls before."""
    game, cards = situation.game, list(situation.moves)
    last_claim = game.claim_after(1 + (len(cards) - 1) * game.players)
    fitting = [card for card in cards if game.quality(card) == last_claim]
    # Only a beginner counts on being believed for long.
    if fitting and (situation.level == "gentle" or len(cards) <= _LOOK_AHEAD):
        cards.remove(fitting[0])
    return cards or fitting


def _judge(situation: Situation[Liar]) -> Advice:
    game = situation.game
    if not game.table[hand(game.turn)]:
        return Advice(LIAR, msg("hint.last-card"))
    chance = _chance_of_a_lie(game, situation.seat)
    rivals = game.players - 1
    if situation.slips(1 - _BEGINNERS_CARE / rivals):
        # A beginner mostly believes. Those who passed large piles round on hunches would never finish.
        dares = rivals > 1 or len(game.table[PILE]) < _SMALL_PILE
        hunch = dares and situation.rng.random() < (0.2 if rivals == 1 else 0.05 / rivals)
        return Advice(LIAR if hunch else BELIEVE, msg("hint.hunch"))
    if chance == 1:
        return Advice(LIAR, msg("hint.impossible"))
    # With no margin, a player who never calls does as well; at a full table a wide one would end all calls.
    margin = situation.rng.uniform(0.15, 0.3) * (1 if rivals == 1 else min(1.15, 2.8 / rivals))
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
    fitting = {card for card in game.pack if game.quality(card) == game.claim and card not in known}
    # A card that was known to be in a hand is still there, or its holder has laid it on this pile.
    for other in game.round_from(game.turn)[1:]:
        fitting.difference_update(game.table.recalled(hand(other), seat))
    held = game.table.known(hand(game.turn), seat).count(HIDDEN) + 1
    had_none = comb(unseen - len(fitting), held) / comb(unseen, held)
    if theirs := fitting.intersection(game.table.recalled(hand(game.turn), seat)):
        laid_before = (len(game.table[PILE]) - 1) // game.players
        had_none *= (laid_before / (laid_before + held)) ** len(theirs)
    record = game.reputations[game.turn]
    for_fun = max(0, record.caught - record.cleared) / (record.caught + record.cleared + 3)
    return had_none + (1 - had_none) * for_fun
