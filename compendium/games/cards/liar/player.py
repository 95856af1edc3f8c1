"""Liar: tell the truth when it is possible, and call when the odds say that the other could not."""

from collections.abc import Mapping, Sequence
from math import comb

from compendium.engine import HIDDEN, hand
from compendium.games.cards.liar.rules import BELIEVE, LEAD, LIAR, PILE, Liar
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation
from compendium.search.winning import percent_of_a_guess

_LOOK_AHEAD = 4
"""Own turns; a pile seldom lasts longer."""
_SMALL_PILE, _FEW_CARDS = 3, 6
_BEGINNERS_CARE = 0.3
"""How often a claim gets any thought at a table of beginners."""


# Any card may be a good bluff, so none that is laid is called a mistake.
_IN_LAYING = Scale(equal=0.05, costly=100)
_IN_CALLING = Scale(equal=0.05, costly=0.5)
_USUAL_MARGIN = 0.22


def judge(situation: Situation[Liar]) -> Judgement:
    if LIAR in situation.moves:
        return _call(situation)
    return _lay(situation) if situation.game.claim else _lead(situation)


def _best_of(situation: Situation[Liar], cards: Sequence[str], values: Mapping[str, float]) -> str:
    return max(cards, key=lambda card: (values[card], situation.rng.random()))


def _lead(situation: Situation[Liar]) -> Judgement:
    game = situation.game
    if situation.slips():
        return on_a_whim(situation.rng.choice(situation.moves))
    held = [game.quality(card) for card in game.held(situation.seat)]

    def prepares(card: str) -> bool:
        mine = game.quality(card)
        following = game.claim_after(game.players, mine)
        return held.count(following) > (1 if following == mine else 0)

    def reason(card: str) -> Msg:
        return msg(
            "hint.lead" if prepares(card) else "hint.any-lead", card=card, n=held.count(game.quality(card))
        )

    values = {
        card: prepares(card) + held.count(game.quality(card)) / len(game.pack) for card in situation.moves
    }
    return Judgement(values, _IN_LAYING, reason, choice=_best_of(situation, situation.moves, values))


def _lay(situation: Situation[Liar]) -> Judgement:
    game, rng = situation.game, situation.rng
    cards = _without_the_last_card(situation)
    true = [card for card in cards if game.quality(card) == game.claim_after(1)]
    if len(situation.moves) > _FEW_CARDS and situation.slips(0.15) and true:
        return on_a_whim(rng.choice(cards))
    held = [game.quality(card) for card in situation.moves]
    coming = [game.claim_after(1 + turn * game.players) for turn in range(1, _LOOK_AHEAD + 1)]

    def value(card: str) -> float:
        """The truth is best, and after it the card that is needed latest."""
        mine = game.quality(card)
        if card not in cards or card in true:
            return 2 * _LOOK_AHEAD if card in true else -1
        needed_in = coming.index(mine) if mine in coming and held.count(mine) == 1 else _LOOK_AHEAD
        return needed_in + held.count(mine) / len(game.pack)

    values = {card: value(card) for card in situation.moves}
    key = "hint.truth" if true else "hint.save-last" if game.claim_after(1) in held else "hint.bluff"
    choice = rng.choice(true) if true else _best_of(situation, cards, values)
    return Judgement(values, _IN_LAYING, lambda card: msg(key, card=card), choice=choice)


def _without_the_last_card(situation: Situation[Liar]) -> list[str]:
    """The last card is always doubted, so one that will then be true is saved, if nobody calls before."""
    game, cards = situation.game, list(situation.moves)
    last_claim = game.claim_after(1 + (len(cards) - 1) * game.players)
    fitting = [card for card in cards if game.quality(card) == last_claim]
    # Only a beginner counts on being believed for long.
    if fitting and (situation.level == "gentle" or len(cards) <= _LOOK_AHEAD):
        cards.remove(fitting[0])
    return cards or fitting


def _call(situation: Situation[Liar]) -> Judgement:
    """A call is worth by how much a lie is likelier than it has to be."""
    game = situation.game
    if not game.table[hand(game.turn)]:
        return Judgement({BELIEVE: -1, LIAR: 0}, _IN_CALLING, lambda _: msg("hint.last-card"))
    chance, rivals = _chance_of_a_lie(game, situation.seat), game.players - 1
    pile = len(game.table[PILE]) + len(game.table[LEAD])
    if situation.slips(1 - _BEGINNERS_CARE / rivals):
        # A beginner mostly believes. Those who passed large piles round on hunches would never finish.
        dares = rivals > 1 or len(game.table[PILE]) < _SMALL_PILE
        hunch = dares and situation.rng.random() < (0.2 if rivals == 1 else 0.05 / rivals)
        return on_a_whim(LIAR if hunch else BELIEVE)
    if chance == 1:
        return Judgement({BELIEVE: 0, LIAR: 1}, _IN_CALLING, lambda _: msg("hint.impossible"))
    # With no margin, a player who never calls does as well; at a full table a wide one would end all calls.
    margin = _USUAL_MARGIN if situation.compared else situation.rng.uniform(0.15, 0.3)
    margin *= 1 if rivals == 1 else min(1.15, 2.8 / rivals)

    def reason(move: str) -> Msg:
        key = "hint.likely-lie" if move == LIAR else "hint.too-risky"
        return msg(key, who=game.turn, chance=percent_of_a_guess(chance), n=pile)

    return Judgement({BELIEVE: 0, LIAR: chance - _break_even(game) - margin}, _IN_CALLING, reason)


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
