"""What the hints of the dice games, the races and the plain card games state is counted afresh here."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from compendium import Match, suggest
from compendium.engine import HIDDEN
from compendium.games.cards.melds import melds_in
from compendium.games.race.ludo.course import WAITING
from compendium.message import Msg
from compendium.players import Question
from tests.helpers import THOROUGH

DIE = range(1, 7)


def after(match, move):
    """A copy, with that move made."""
    copy = Match.new(match.info.id, match.players, match.options, match.seed)
    for each in (*match.history, move):
        copy.play(each)
    return copy


def share(wanted, count):
    throws = list(product(DIE, repeat=count))
    return sum(map(wanted, throws)) / len(throws)


def out_of_sight(match):
    seen = {card for pile in match.view(match.to_move).piles.values() for card in pile if card != HIDDEN}
    return set(match.game.table.cards()) - seen


def fifteen(match, move, said):
    total = sum(match.game.faces[match.to_move])
    assert said.get("n") == sum(total + face > 15 for face in DIE)


def twenty_one(match, move, said):
    total = sum(match.game.hands.made[match.to_move])
    assert said.get("n") == round(100 * share(lambda dice: total + sum(dice) > 21, match.game.dice_count))


def ten_thousand(match, move, said):
    def scores(dice):
        counts = sorted(map(dice.count, set(dice)))
        return 1 in dice or 5 in dice or counts[-1] >= 3 or counts == [2, 2, 2]

    if said.key in ("hint.stop", "hint.throw") and 0 < len(match.game.dice) < 6:
        safe = round(100 * share(scores, len(match.game.dice)))
        assert said.get("safe", 100 - said.get("risk", 0)) == safe


def heads_or_tails(match, move, said):
    assert after(match, move).view(None).scores[match.to_move] - match.game.points[match.to_move] == said.get(
        "n"
    )


def thousand(match, move, said):
    assert said.get("total") == after(match, move).game.points[match.to_move]


def yams(match, move, said):
    game, seat = match.game, match.to_move
    if move.startswith("score"):
        bonus = said.get("bonus", 0)
        assert after(match, move).view(None).scores[seat] - game.scores()[seat] == said.get("n") + bonus
    elif said.key.startswith("hint.keep") and game.improving.throws_left == 1:
        kept, for_points = said.get("dice"), said.key == "hint.keep-for-points"

        def brings(dice):
            points = game.form.points(said.get("box"), kept + dice)
            return points if for_points else 100 * bool(points)

        assert said.get("n") == pytest.approx(share(brings, 5 - len(kept)), abs=0.5)


def baccarat(match, move, said):
    if move in ("draw", "stand"):
        pips = {rank: number % 10 for number, rank in enumerate("A23456789", 1)}
        count = sum(pips.get(card[0], 0) for card in match.view(match.to_move).hand) % 10
        ends = [(count + pips.get(rank, 0)) % 10 for rank in "A23456789TJQK"]
        changed = sum(end > count if move == "draw" else end < count for end in ends)
        assert (said.get("count"), said.get("n")) == (count, changed)


def rummies(match, move, said):
    held, card = match.view(match.to_move).hand, said.get("card")
    if said.key in ("hint.waits-for-few", "hint.waits-in-vain", "hint.alone"):
        in_melds = {each for meld in melds_in(held) for each in meld}
        loose = [other for other in held if other not in (card, "X", *in_melds)]

        def outs(partners):
            unseen = out_of_sight(match) - {"X"}
            return sum(any(melds_in([card, partner, third]) for partner in partners) for third in unseen)

        # A card of a meld that the best plan leaves out is loose too.
        assert outs(loose) <= said.get("n", 0) <= outs(set(held) - {card, "X"})
    elif said.key == "hint.completes":
        assert any(card in meld for meld in melds_in([*held, card]))
    elif said.key in ("hint.gin", "hint.go-down"):
        ended = after(match, move)
        assert any(event.message.key.startswith("wins") for event in ended.events[len(match.events) :])


def poker(match, move, said):
    if said.key in ("hint.worth-it", "hint.too-dear"):
        betting = match.game.betting
        assert said.get("n") == min(
            max(betting.paid) - betting.paid[match.to_move], betting.stacks[match.to_move]
        )
    elif said.key == "hint.keep-high":
        assert all(a[0] != b[0] for a, b in combinations(match.view(match.to_move).hand, 2))
    elif said.key == "hint.keep-alike":
        assert len({card[0] for card in said.get("cards")}) < len(said.get("cards"))


def prsi(match, move, said):
    rest = [card for card in match.view(match.to_move).hand if card != move.split()[0]]
    if said.key == "hint.own-suit":
        assert said.get("n") == sum(card[1] == said.get("suit") and card[0] != "Q" for card in rest)
    elif said.key == "hint.slow-down":
        assert said.get("n") == len(match.view(said.get("who")).hand)


def swelling(match, move, said):
    if said.key == "hint.lead":
        view = match.view(match.to_move)
        seen = sum(card[1] == move[1] for card in (*view.hand, *view.piles["gone"]))
        assert said.get("n") == 13 - seen
    else:
        order = "A23456789TJQK"
        best = max(order.index(card[0]) for card in match.view(None).piles["trick"])
        assert (order.index(move[0]) > best) == (said.key == "hint.high")


def kvarteto(match, move, said):
    if said.key in ("hint.seen", "hint.nobody-else"):
        assert said.get("card") in match.view(said.get("who")).hand
    elif said.key == "hint.collects":
        assert any(card[0] == said.get("family") for card in match.view(said.get("who")).hand)


def pexeso(match, move, said):
    if said.key == "hint.twin":
        assert sum(after(match, move).view(None).scores) > sum(match.view(None).scores)


def liar(match, move, said):
    if said.key in ("hint.truth", "hint.bluff"):
        game = match.game
        assert (game.quality(move) == game.claim_after(1)) == (said.key == "hint.truth")


def ludo(match, move, said):
    def waiting(game):
        return [horses.count(WAITING) for horses in game.horses]

    sent_back = [
        s
        for s, (a, b) in enumerate(zip(waiting(match.game), waiting(after(match, move).game), strict=True))
        if b > a
    ]
    assert sent_back == ([said.get("who")] if said.key == "hint.capture" else [])


def klondike(match, move, said):
    def face_down(game):
        return sum(pile.count(HIDDEN) for name, pile in game.view(0).piles.items() if name != "stock")

    if said.key == "hint.uncover":
        assert face_down(after(match, move)) < face_down(match)
    elif said.key == "hint.see-next":
        assert said.get("n") == len(match.view(0).piles["stock"])


CHECKS = {
    "baccarat": baccarat,
    "fifteen": fifteen,
    "gin-rummy": rummies,
    "heads-or-tails": heads_or_tails,
    "klondike": klondike,
    "kvarteto": kvarteto,
    "liar": liar,
    "ludo": ludo,
    "pexeso": pexeso,
    "poker": poker,
    "prsi": prsi,
    "rummy": rummies,
    "swelling": swelling,
    "ten-thousand": ten_thousand,
    "thousand": thousand,
    "twenty-one": twenty_one,
    "yams": yams,
}


@pytest.mark.parametrize("game", CHECKS)
def test_what_a_hint_states_is_true(game):
    seed, wanted = 0, 14 * THOROUGH
    while wanted > 0:
        match, rng, seed = Match.new(game, seed=seed), Random(seed), seed + 1
        while match.ask and wanted > 0:
            if len(match.legal_moves()) > 1 and rng.random() < 0.4:
                move, said = replace(Question.about(match, "sharp", 0), effort=0.05).answer()
                inner = said.get("reason")
                CHECKS[game](match, move, inner if isinstance(inner, Msg) else said)
                wanted -= 1
            match.play(suggest(match, "gentle"))
