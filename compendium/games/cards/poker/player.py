"""The pokers: draw by the book, bet on the chance of winning, and bluff now and then."""

from math import exp, prod
from operator import mul

from compendium.engine import hand
from compendium.games.cards.poker.betting import ANTE, CALL, CHECK, FOLD, RAISE, Betting
from compendium.games.cards.poker.player_reading import Reading, boldness, in_draw_poker, unwanted
from compendium.games.cards.poker.rules import DONE, PUT_DOWN, Poker
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

_BLUFFS = 0.12


def advise(situation: Situation[Poker]) -> Advice:
    return _exchange(situation) if DONE in situation.moves else bet(situation, in_draw_poker(situation))


def _exchange(situation: Situation[Poker]) -> Advice:
    game = situation.game
    cards = [*game.table[hand(situation.seat)], *game.table[PUT_DOWN]]
    away, reason = unwanted(cards, game.most_exchanged)
    left = [card for card in away if card in situation.moves]
    if not left:
        return Advice(DONE, msg("hint.enough" if away else "hint.made"))
    if game.table[PUT_DOWN] and situation.slips():
        return Advice(DONE, msg("hint.will-do"))
    return Advice(left[0], msg(f"hint.{reason}"))


def bet(situation: Situation[Poker], reading: Reading) -> Advice:
    game, seat = situation.game, situation.seat
    last_hand = game.hand_number == game.hands and situation.level != "gentle"
    if last_hand and _is_out_of_reach(game.betting, seat):
        return Advice(FOLD if FOLD in situation.moves else CHECK, msg("hint.out-of-reach"))
    advice = _for_tokens(situation, reading)
    if last_hand and advice.move == FOLD and _only_the_pot_wins(game.betting, seat):
        return Advice(CALL, msg("hint.last-chance"))
    return advice


def _is_out_of_reach(betting: Betting, seat: int) -> bool:
    """Whether the seat ends richest without this pot, even if one rival wins all that the others have."""
    rivals = [rival for rival in betting.still_in if rival != seat]
    most = sum(betting.paid) + sum(betting.stacks[rival] for rival in rivals)
    others = [stack for other, stack in enumerate(betting.stacks) if other != seat]
    return betting.stacks[seat] > max(most, *others)


def _only_the_pot_wins(betting: Betting, seat: int) -> bool:
    """Whether folding leaves the seat behind whoever takes the pot, and winning it would put it ahead."""
    mine, others = betting.stacks[seat], [s for other, s in enumerate(betting.stacks) if other != seat]
    poorest_winner = min(betting.stacks[r] for r in betting.still_in if r != seat) + sum(betting.paid)
    with_the_pot = mine - betting.cost_of_call(seat) + _at_stake(betting, seat)
    return mine < max(poorest_winner, *others) and with_the_pot >= max(others)


def _for_tokens(situation: Situation[Poker], reading: Reading) -> Advice:
    if situation.level == "sharp":
        return _by_expected_gain(situation, reading)
    by_ending = list(zip(*(holdings[0].beaten for holdings in reading.values()), strict=True))
    return _by_rule_of_thumb(situation, sum(map(prod, by_ending)) / len(by_ending))


def _by_expected_gain(situation: Situation[Poker], reading: Reading) -> Advice:
    betting, seat, rng = situation.game.betting, situation.seat, situation.rng
    cost = betting.cost_of_call(seat)
    gain, chance = _prospect(betting, seat, reading, 0)
    # A raise may be raised again, which is not reckoned; and a little blur keeps the rivals guessing.
    raises = [
        (
            _prospect(betting, seat, reading, step)[0]
            - (2 + cost + step) * (1 - chance) * rng.uniform(0.1, 0.4),
            move,
        )
        for move, step in ((move, int(move[-1])) for move in situation.moves if move[-1].isdigit())
    ]
    if raises and max(raises)[0] > max(gain, 0):
        return Advice(max(raises)[1], msg("hint.strong" if chance * (len(reading) + 1) > 1 else "hint.bluff"))
    if not cost:
        return Advice(CHECK, msg("hint.free"))
    if gain >= 0:
        return Advice(CALL, msg("hint.worth-it", n=cost, pot=_at_stake(betting, seat)))
    return Advice(FOLD, msg("hint.too-dear"))


def _at_stake(betting: Betting, seat: int) -> int:
    cost = betting.cost_of_call(seat)
    return sum(min(paid, betting.paid[seat] + cost) for paid in betting.paid) + cost


def _prospect(betting: Betting, seat: int, reading: Reading, step: int) -> tuple[float, float]:
    """The tokens to expect from staying in and raising by `step`, and the chance of taking the pot."""
    pot, outlay = _at_stake(betting, seat) + step, betting.cost_of_call(seat) + step
    by_rival = []
    for rival, holdings in reading.items():
        price = max(0, min(betting.paid[seat] + outlay - betting.paid[rival], betting.stacks[rival]))
        # A rival stays if its chance against everyone is worth the price, unless it is one who never folds.
        needed = (price / (pot + price)) ** (0.8 / len(reading))
        habits = betting.habits[rival]
        stubborn = max(0.05, 1 - 3 * (habits[FOLD] + 1) / (habits[FOLD] + habits[CALL] + habits[RAISE] + 3))
        stays = [
            stubborn + (1 - stubborn) / (1 + exp((needed - each.standing) / 0.06)) if price else 1
            for each in holdings
        ]
        folds = sum(each.chance * (1 - stay) for each, stay in zip(holdings, stays, strict=True))
        loses = [
            sum(map(mul, stays, beaten)) for beaten in zip(*(each.beaten for each in holdings), strict=True)
        ]
        by_rival.append([(folds + lose, price * lose / (folds + lose + 1e-9)) for lose in loses])
    ends = [(prod(p for p, _ in end), sum(paid for _, paid in end)) for end in zip(*by_rival, strict=True)]
    takings = sum(chance * (pot + paid) for chance, paid in ends) / len(ends)
    return takings - outlay, sum(chance for chance, _ in ends) / len(ends)


def _by_rule_of_thumb(situation: Situation[Poker], chance: float) -> Advice:
    game, seat, rng = situation.game, situation.seat, situation.rng
    betting, rivals = game.betting, len(game.betting.still_in) - 1
    cost, raises = betting.cost_of_call(seat), [move for move in situation.moves if move[-1].isdigit()]
    if situation.level == "steady":
        chance **= 1 + _menace(betting, seat)
    edge = (chance - 1 / (rivals + 1)) * (rivals + 1) / rivals
    if situation.slips():
        return Advice(CALL if cost else CHECK, msg("hint.see"))
    if raises and edge > (0.3 if cost else 0.1) and rng.random() > 0.1:
        size = min(len(raises) - 1, int(edge * 4 + rng.random()))
        return Advice(raises[size], msg("hint.strong"))
    if raises and not cost and edge < 0 and rng.random() < _BLUFFS * 2 / rivals:
        return Advice(rng.choice(raises[-2:]), msg("hint.bluff"))
    if not cost:
        return Advice(CHECK, msg("hint.free"))
    at_stake = _at_stake(betting, seat)
    if chance * at_stake >= cost:
        return Advice(CALL, msg("hint.worth-it", n=cost, pot=at_stake))
    return Advice(FOLD, msg("hint.too-dear"))


def _menace(betting: Betting, seat: int) -> float:
    """From 0 to 1: a large stake means a good hand, unless its owner bets on anything."""

    rivals = (rival for rival in betting.still_in if rival != seat)
    return max(min(1, (betting.paid[rival] - ANTE) / 15) * (1 - boldness(betting, rival)) for rival in rivals)
