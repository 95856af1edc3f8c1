from random import Random

import pytest

from compendium import Match, catalogue, suggest
from compendium.engine import hand
from compendium.engine.script import dealt
from compendium.games.tricks.player.guesses import ruled_out
from tests.helpers import a_few_set_ups, judge_of, play, random_match

TRICK_GAMES = [info.id for info in catalogue.games() if info.family_folder == "tricks"]


def turns(game):
    for set_up in a_few_set_ups(game):
        for match in random_match(game, 60, **set_up):
            if match.ask and match.game.playing:
                yield match, judge_of(match.info.id)(match.game)


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_a_playout_has_the_duties_of_the_rules(game):
    for match, style in turns(game):
        rules, pack, seat = match.game, style.pack, match.to_move
        if trick := rules.table["trick"]:
            place = rules.ranking.winner(trick)
            led, best = pack.suit[pack.bit[trick[0]]], pack.bit[trick[place]]
            ours = rules.trick_seats[place] in rules.side(seat)
            allowed = pack.playable(pack.bits(rules.table[hand(seat)]), led, best, rules.duties_now(), ours)
            assert allowed == pack.bits(match.legal_moves())


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_the_real_deal_is_never_ruled_out_and_a_guess_can_be_played_to_the_end(game):
    for match, style in turns(game):
        rules, pack, unseen = match.game, style.pack, match.knowledge().unseen
        barred = ruled_out(rules, pack, [pack.bit[card] for card in unseen])
        hands, stock = style.guesser(match.to_move, unseen).guess(Random(0))
        for seat in range(match.players):
            assert not barred[seat] & (pack.bits(rules.table[hand(seat)]) | hands[seat])
        assert sum(style.playout().play(hands, style.progress(), stock=stock).tricks) == rules.trick_count


HANDS = "JC JS AH TH KH QH 9H AS TS 7C", "AC TC KC QC 9C 8C 9S 8S 7S AD", "JH JD 8H 7H KS QS KD QD 9D 8D"


def test_a_seat_that_did_not_follow_is_guessed_no_such_card():
    match = Match.new("skat", packs=[dealt(*HANDS)], options={"kontra": "off"})
    play(match, "pass, pass, bid 18, hand, hearts, play, JC, 7S, 7H")
    style = judge_of(match.info.id)(match.game)
    guesser = style.guesser(0, match.knowledge().unseen)
    guesses = [guesser.guess(Random(seed))[0] for seed in range(20)]
    assert not any(hands[1] & style.pack.trumps for hands in guesses)
    assert all(hands[2] & style.pack.trumps for hands in guesses)


def test_sharp_bids_on_seven_trumps_and_passes_without_a_jack_or_an_ace():
    weak = "KC QC 9C KS QS 9S KD QD 9D 8H", "AC TC 8C 8S 7S AD TD 8D 7D 7H"
    match = Match.new("skat", packs=[dealt(HANDS[0], *weak)])
    assert suggest(match, "sharp") == "pass"
    assert suggest(play(match, "pass, bid 18"), "sharp") == "hold"
