"""The pokers: draw by the book, bet on the chance of winning, and bluff now and then."""

from math import exp, prod
from operator import mul

from compendium.engine import hand
from compendium.games.cards.player_exchange import exchanging, in_groups
from compendium.games.cards.poker.betting import ANTE, CALL, CHECK, FOLD, RAISE, Betting
from compendium.games.cards.poker.player_reading import Reading, boldness, in_draw_poker, unwanted
from compendium.games.cards.poker.rules import DONE, PUT_DOWN, Poker
from compendium.games.cards.poker_hands import in_order
from compendium.message import Msg, msg
from compendium.search.judgement import CHANCE, Advice, Judgement, Scale, by_habit, on_a_whim
from compendium.search.situation import Situation
from compendium.search.winning import percent_of_a_guess

_BLUFFS = 0.12


def judge(situation: Situation[Poker]) -> Judgement:
    return _exchange(situation) if DONE in situation.moves else bet(situation, in_draw_poker(situation))


def _exchange(situation: Situation[Poker]) -> Judgement:
    game = situation.game
    cards = [*game.table[hand(situation.seat)], *game.table[PUT_DOWN]]
    away, purpose = unwanted(cards, game.most_exchanged)
    left = [card for card in away if card in situation.moves]
    if left and game.table[PUT_DOWN] and situation.slips():
        return on_a_whim(DONE)
    kept = tuple(card for card in in_order(cards) if card not in away)
    needed = kept if purpose in ("made", "one-short") else in_groups(cards)
    return exchanging(situation.moves, DONE, left, needed, lambda _: msg(f"hint.{purpose}", cards=kept))


def bet(situation: Situation[Poker], reading: Reading) -> Judgement:
    game, seat = situation.game, situation.seat
    last_hand = game.hand_number == game.hands and situation.level != "gentle"
    if last_hand and _is_out_of_reach(game.betting, seat):
        # What a move puts at risk is all that tells it from another.
        values = {move: 0 if move in (FOLD, CHECK) else -CHANCE.equal * 2 for move in situation.moves}
        return Judgement(values, CHANCE, lambda _: msg("hint.out-of-reach"))
    judgement = _for_tokens(situation, reading)
    if last_hand and judgement.best == FOLD and _only_the_pot_wins(game.betting, seat):
        hopeless = {**judgement.values, FOLD: min(judgement.values.values()) - 1}
        return Judgement(hopeless, judgement.scale, lambda _: msg("hint.last-chance"), choice=CALL)
    return judgement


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


def _for_tokens(situation: Situation[Poker], reading: Reading) -> Judgement:
    if situation.level == "sharp":
        return _by_expected_gain(situation, reading)
    by_ending = list(zip(*(holdings[0].beaten for holdings in reading.values()), strict=True))
    chance = sum(map(prod, by_ending)) / len(by_ending)
    move = _by_rule_of_thumb(situation, chance)
    return by_habit(Advice(move, _reason(situation, move, chance)))


def _by_expected_gain(situation: Situation[Poker], reading: Reading) -> Judgement:
    betting, seat, rng = situation.game.betting, situation.seat, situation.rng
    cost, pot = betting.cost_of_call(seat), _at_stake(betting, seat)
    gain, chance = _prospect(betting, seat, reading, 0)
    steps = {move: int(move[-1]) for move in situation.moves if move[-1].isdigit()}
    raises = {move: _prospect(betting, seat, reading, step)[0] for move, step in steps.items()}
    values = {CALL: gain, FOLD: 0} if cost else {CHECK: gain, FOLD: 0}
    # A raise may be raised again, which is not reckoned; and a little blur keeps the rivals guessing.
    blurred = [
        (worth - (2 + cost + steps[move]) * (1 - chance) * rng.uniform(0.1, 0.4), move)
        for move, worth in raises.items()
    ]
    choice = max(values, key=values.__getitem__) if cost else CHECK
    if blurred and max(blurred)[0] > max(gain, 0):
        choice = max(blurred)[1]
    legal = {move: worth for move, worth in (values | raises).items() if move in situation.moves}
    scale = Scale(equal=0.1 + 0.02 * pot, costly=2 + 0.12 * pot)
    return Judgement(legal, scale, lambda move: _reason(situation, move, chance), choice=choice)


def _reason(situation: Situation[Poker], move: str, chance: float) -> Msg:
    betting, seat = situation.game.betting, situation.seat
    key = {CHECK: "hint.free", CALL: "hint.worth-it", FOLD: "hint.too-dear"}.get(move)
    if key is None:
        key = "hint.strong" if chance * len(betting.still_in) > 1 else "hint.bluff"
    percent = percent_of_a_guess(chance)
    return msg(key, chance=percent, n=betting.cost_of_call(seat), pot=_at_stake(betting, seat))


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


def _by_rule_of_thumb(situation: Situation[Poker], chance: float) -> str:
    game, seat, rng = situation.game, situation.seat, situation.rng
    betting, rivals = game.betting, len(game.betting.still_in) - 1
    cost, raises = betting.cost_of_call(seat), [move for move in situation.moves if move[-1].isdigit()]
    if situation.level == "steady":
        chance **= 1 + _menace(betting, seat)
    edge = (chance - 1 / (rivals + 1)) * (rivals + 1) / rivals
    if situation.slips():
        return CALL if cost else CHECK
    if raises and edge > (0.3 if cost else 0.1) and rng.random() > 0.1:
        size = min(len(raises) - 1, int(edge * 4 + rng.random()))
        return raises[size]
    if raises and not cost and edge < 0 and rng.random() < _BLUFFS * 2 / rivals:
        return rng.choice(raises[-2:])
    if not cost:
        return CHECK
    return CALL if chance * _at_stake(betting, seat) >= cost else FOLD


def _menace(betting: Betting, seat: int) -> float:
    """From 0 to 1: a large stake means a good hand, unless its owner bets on anything."""

    rivals = (rival for rival in betting.still_in if rival != seat)
    return max(min(1, (betting.paid[rival] - ANTE) / 15) * (1 - boldness(betting, rival)) for rival in rivals)
