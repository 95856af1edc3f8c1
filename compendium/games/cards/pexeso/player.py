"""Pexeso: the levels differ only in how fast they forget."""

from collections import Counter

from compendium.games.cards.pexeso.rules import Pexeso, turning
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

# The chance of remembering a card, for each card that has been turned since.
_KEEPS = {"gentle": 0.8, "steady": 0.95, "sharp": 1.0}
_SCALE = Scale(equal=0.02, costly=0.5)


def remembered(situation: Situation[Pexeso]) -> dict[int, str]:
    """The pictures on face-down places."""
    game, keeps = situation.game, _KEEPS[situation.level]
    return {
        number: game.seen[number]
        for number in game.face_down()
        if number in game.seen
        and situation.rng.random() < keeps ** (game.cards_turned - game.last_seen[number])
    }


def chances(game: Pexeso, known: dict[int, str]) -> dict[int, float]:
    """For each place, how likely this try is to bring a pair if that card is turned next."""
    unknown = [number for number in game.face_down() if number not in known]
    if game.face_up:
        twins = [number for number, picture in known.items() if picture == game.seen[game.face_up[0]]]
        candidates = twins or unknown
        return {number: 1 / len(candidates) if number in candidates else 0 for number in game.face_down()}
    counts = Counter(known.values())
    values = {number: 1 if counts[picture] == 2 else 1 / len(unknown) for number, picture in known.items()}
    singles = list(counts.values()).count(1)
    for number in unknown:
        has_known_twin = singles / len(unknown)
        values[number] = has_known_twin + (1 - has_known_twin) / max(1, len(unknown) - 1)
    return values


def judge(situation: Situation[Pexeso]) -> Judgement:
    game, known = situation.game, remembered(situation)
    by_place = chances(game, known)
    values = {turning(number): chance for number, chance in by_place.items()}

    def reason(move: str) -> Msg:
        number = next(number for number in by_place if turning(number) == move)
        if number not in known:
            return msg("hint.unseen", n=len(by_place) - len(known))
        return msg("hint.twin" if game.face_up else "hint.pair")

    return Judgement(values, _SCALE, reason, choice=situation.any_best(values))
