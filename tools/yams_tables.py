"""Works out what every state of a Yams sheet is worth with the best solo play. It needs NumPy."""

import lzma
from typing import Any

import numpy as np

from compendium.games.dice.rules.throws import NUMBERS, keepable, outcomes
from compendium.games.dice.yams.forms import FORMS, Form
from compendium.games.dice.yams.player_tables import STEPS_A_POINT, path_of

HANDS = list(outcomes((), 5))
KEEPS = sorted({kept for hand in HANDS for kept in (hand, *keepable(hand))}, key=len)


def solve(form: Form) -> Any:
    """By the filled boxes, a bit each, and the total of the numbers: the points to come, with the bonus."""
    odds = np.array([[outcomes(kept, 5).get(hand, 0) for hand in HANDS] for kept in KEEPS])
    choices = np.array([np.resize([KEEPS.index(kept) for kept in (h, *keepable(h))], 32) for h in HANDS])
    points = np.array([[form.points(box, hand) for hand in HANDS] for box in form.boxes])[:, :, None]
    totals = np.arange(form.bonus_from + 1)
    after = [
        np.minimum(totals + scored * (box in NUMBERS), form.bonus_from)
        for box, scored in zip(form.boxes, points, strict=True)
    ]
    worth = np.zeros((1 << len(form.boxes), len(totals)))
    worth[-1, -1] = form.bonus
    for filled in reversed(range(len(worth) - 1)):
        empty = [box for box in range(len(form.boxes)) if not filled >> box & 1]
        by_hand = np.max([points[box] + worth[filled | 1 << box][after[box]] for box in empty], axis=0)
        for _ in range(2):
            by_hand = (odds @ by_hand)[choices].max(axis=1)
        worth[filled] = odds[0] @ by_hand
    return worth


def main() -> None:
    for sheet, form in FORMS.items():
        worth = solve(form)
        steps = np.rint(worth * STEPS_A_POINT).astype(int)
        rows = np.column_stack([*np.divmod(steps[:, 0], 256), np.diff(steps)])
        assert rows.min() >= 0 and rows.max() < 256
        size = path_of(sheet).write_bytes(lzma.compress(rows.astype(np.uint8).tobytes()))
        print(f"{sheet}: {worth[0, 0]:.2f} points from an empty sheet; {size} bytes")


if __name__ == "__main__":
    main()
