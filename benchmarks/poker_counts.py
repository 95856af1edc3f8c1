"""Judge every five-card poker hand, with and without the joker, and fail if a class has the wrong count."""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from compendium.games.cards.poker_hands import Class, strength
from compendium.games.packs import JOKER, PACK_52

COUNTS = {
    "off": (0, 40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540),
    "leaflet": (13, 204, 3_120, 3_744, 7_804, 20_532, 140_088, 123_552, 1_268_088, 1_302_540),
    "wild": (13, 204, 3_120, 6_552, 7_804, 20_532, 137_280, 123_552, 1_268_088, 1_302_540),
}
"""For each value of the `joker` option, from five of a kind down."""
NATURAL_STRENGTHS = 7_462


def differences(joker: str, expected: Sequence[int]) -> list[str]:
    pack = PACK_52 if joker == "off" else (*PACK_52, JOKER)
    strengths = Counter(strength(cards, wild=joker == "wild") for cards in combinations(pack, 5))
    print(f"joker {joker}: {strengths.total():,} hands, {len(strengths):,} strengths", flush=True)
    faults = []
    for kind, wanted in zip(reversed(Class), expected, strict=True):
        found = sum(count for hand, count in strengths.items() if hand.kind == kind)
        if found != wanted:
            faults.append(f"joker {joker}, {kind.key}: {found:,} hands, not {wanted:,}")
    if joker == "off" and len(strengths) != NATURAL_STRENGTHS:
        faults.append(f"joker off: {len(strengths):,} strengths, not {NATURAL_STRENGTHS:,}")
    return faults


def main() -> None:
    faults = [fault for joker, expected in COUNTS.items() for fault in differences(joker, expected)]
    if faults:
        sys.exit("\n".join(faults))
    print("Every count agrees.")


if __name__ == "__main__":
    main()
