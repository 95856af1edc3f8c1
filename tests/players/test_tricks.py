from random import Random

import pytest

from compendium import catalogue
from compendium.engine import hand
from compendium.games.tricks.player.guesses import ruled_out
from compendium.games.tricks.rules import TrickGame
from tests.helpers import a_few_set_ups, judge_of, random_match

TRICK_GAMES = [info.id for info in catalogue.games() if info.hints == "tricks"]


def turns(game):
    tricks_begun = 0
    for set_up in a_few_set_ups(game):
        for match in random_match(game, 60, **set_up):
            if match.ask and match.game.playing:
                tricks_begun += len(match.game.trick_seats) == 1
                yield match, judge_of(match.info.id)(match.game)
    assert tricks_begun


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_a_playout_has_the_duties_of_the_rules(game):
    for match, style in turns(game):
        rules, pack, seat = match.game, style.pack, match.to_move
        if trick := rules.table["trick"]:
            place = rules.ranking.winner(trick)
            led, best = pack.suit[pack.bit[trick[0]]], pack.bit[trick[place]]
            ours = rules.trick_seats[place] in rules.side(seat)
            allowed = pack.playable(pack.bits(rules.table[hand(seat)]), led, best, rules.duties_now(), ours)
            assert allowed == pack.bits(TrickGame.demand(rules, seat).cards)


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_the_real_deal_is_never_ruled_out_and_a_guess_can_be_played_to_the_end(game):
    for match, style in turns(game):
        rules, pack, unseen = match.game, style.pack, match.knowledge().unseen
        barred = ruled_out(rules, pack, [pack.bit[card] for card in unseen])
        hands, stock = style.guesser(match.to_move, unseen).guess(Random(0))
        for seat in range(match.players):
            assert not barred[seat] & (pack.bits(rules.table[hand(seat)]) | hands[seat])
        assert sum(style.playout().play(hands, style.progress(), stock=stock).tricks) == rules.trick_count
