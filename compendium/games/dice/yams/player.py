"""Keeps the dice with the best exact odds for this turn. The levels differ in how they value a box."""

from collections.abc import Mapping
from functools import partial
from math import sqrt

from compendium.games.dice.rules.improving import keeping
from compendium.games.dice.rules.throws import NUMBERS, keepable
from compendium.games.dice.yams.player_endgame import chances_to_win
from compendium.games.dice.yams.player_reasons import reason_for
from compendium.games.dice.yams.player_tables import to_come
from compendium.games.dice.yams.player_turn import BoxValue, Turn
from compendium.games.dice.yams.rules import Yams
from compendium.message import Msg, msg
from compendium.search.judgement import CHANCE, Judgement, Scale
from compendium.search.situation import Situation
from compendium.search.winning import percent_of_a_guess

# What a box brings on average if it is left for the last turn, and if it is left with the whole game to go.
_USUAL = {
    "leaflet": {
        "small-straight": (3, 8),
        "large-straight": (4, 12),
        "full-house": (5.8, 11),
        "four-of-a-kind": (7.3, 20),
        "yams": (1.4, 8),
    },
    "standard": {
        "three-of-a-kind": (15, 22),
        "four-of-a-kind": (5.6, 15),
        "full-house": (9, 22),
        "small-straight": (18, 29),
        "large-straight": (10.6, 33),
        "yams": (2.3, 17),
        "chance": (23, 25),
    },
}
_USUAL_COUNT = (2.1, 2.9)
_WINNING = 1000

# With so few boxes left, Sharp plays for the chance to finish ahead.
ENDGAME = 4
_IN_POINTS = Scale(equal=0.4, costly=6)


def _box_value(game: Yams, box: str, level: str) -> BoxValue:
    """Gentle takes the points; steady minds what the box could bring later; sharp knows the whole future."""
    sheet = game.options.sheet
    filled = game.sheets[game.turn]
    if level == "gentle":
        return float
    if level == "steady":
        low, high = (NUMBERS[box] * n for n in _USUAL_COUNT) if box in NUMBERS else _USUAL[sheet][box]
        usual = low + (high - low) * sqrt(1 - len(filled) / (len(game.form.boxes) - 1))
        return lambda points: points - usual
    later = to_come(sheet, [*filled, box])
    numbers = game.numbers(game.turn)
    return lambda points: points + later[min(numbers + points if box in NUMBERS else numbers, len(later) - 1)]


def _last_box_value(game: Yams, box: str) -> BoxValue:
    """Finishing ahead is nearly all. A rival with a turn to come is taken to score its average."""
    sheet = game.options.sheet
    form = game.form
    totals = game.scores()

    def final(seat: int) -> float:
        if len(game.sheets[seat]) == len(form.boxes):
            return totals[seat]
        later = to_come(sheet, list(game.sheets[seat]))
        return sum(game.sheets[seat].values()) + later[min(game.numbers(seat), len(later) - 1)]

    to_beat = max(map(final, game.round_from(game.turn)[1:]))

    def value(points: int) -> float:
        numbers = game.numbers(game.turn) + (points if box in NUMBERS else 0)
        total = (
            sum(game.sheets[game.turn].values()) + points + (form.bonus if numbers >= form.bonus_from else 0)
        )
        if total == to_beat:
            return total + _WINNING / 2
        return total + _WINNING if total > to_beat else total

    return value


def judge(situation: Situation[Yams]) -> Judgement:
    game = situation.game
    if situation.level == "sharp" and game.players > 1 and len(game.entries()) <= ENDGAME:
        return _to_finish_ahead(situation)
    return for_the_average(situation)


def for_the_average(situation: Situation[Yams]) -> Judgement:
    """But for the last box, it takes no notice of the rivals."""
    game = situation.game
    boxes = {box: _box_value(game, box, situation.level) for box in game.entries().values()}
    if len(boxes) == 1 and game.players > 1 and situation.level != "gentle":
        boxes = {box: _last_box_value(game, box) for box in boxes}
    return Judgement(_values(situation, boxes), _IN_POINTS, partial(reason_for, game))


def _to_finish_ahead(situation: Situation[Yams]) -> Judgement:
    """In per cent. Points only tell equal chances apart, but to throw them away is worth a remark."""
    game, chances = situation.game, chances_to_win(situation.game)
    per_point = 1 if situation.compared else 0.001

    def box_value(box: str) -> BoxValue:
        on_average = _box_value(game, box, "sharp")
        return lambda points: 100 * chances[box, points] + per_point * on_average(points)

    values = _values(situation, {box: box_value(box) for box in game.entries().values()})

    def reason(move: str) -> Msg:
        usual = _values(situation, {box: _box_value(game, box, "sharp") for box in game.entries().values()})
        if usual[move] >= max(usual.values()) - _IN_POINTS.equal:
            return reason_for(game, move)
        chance = percent_of_a_guess(values[move] / 100)
        return msg("hint.to-finish-ahead", reason=reason_for(game, move), n=chance)

    return Judgement(values, Scale(_IN_POINTS.equal, 100 * CHANCE.costly), reason)


def _values(situation: Situation[Yams], boxes: Mapping[str, BoxValue]) -> dict[str, float]:
    game = situation.game
    values = {f"score {box}": value(game.form.points(box, game.dice)) for box, value in boxes.items()}
    if game.improving.throws_left:
        turn = Turn(game.options.sheet, boxes)
        # A beginner's oversight: to plan for one more throw when there are two.
        throws = 1 if situation.slips(0.5) else game.improving.throws_left
        values |= {
            keeping(kept): turn.after_keeping(kept, throws) for kept in keepable(tuple(sorted(game.dice)))
        }
    return values
