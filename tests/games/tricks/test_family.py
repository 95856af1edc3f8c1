import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.tricks import ranking as r
from compendium.games.tricks.ranking import Ranking
from compendium.games.tricks.skat.value import Contract
from tests.helpers import play, random_match

FRENCH_HEARTS, NATURAL_SPADES = Ranking.of(r.FRENCH, "H"), Ranking.of(r.NATURAL, "S")
BELOTE_HEARTS, MANILLE_HEARTS = Ranking.of(r.ACE_TEN, "H", "J9ATKQ87"), Ranking.of("TAKQJ987", "H")


@pytest.mark.parametrize(
    ("ranking", "duties", "trick", "held", "partner_wins", "duty", "cards"),
    [
        (FRENCH_HEARTS, r.BEAT_OR_TRUMP, "TS", "AS 9S 7H KD QD", False, "beat", "AS"),
        (FRENCH_HEARTS, r.BEAT_OR_TRUMP, "KS", "AS 9S 7H KD QD", False, "follow", "AS 9S"),
        (FRENCH_HEARTS, r.BEAT_OR_TRUMP, "7C", "AS 9S 7H KD QD", False, "trump", "7H"),
        (FRENCH_HEARTS, r.BEAT_OR_TRUMP, "TS 7H", "AS 9S", False, "follow", "AS 9S"),
        (FRENCH_HEARTS, r.FOLLOW_SUIT, "7C", "AS 7H", False, "void", "AS 7H"),
        (FRENCH_HEARTS, r.NO_DUTIES, "TS", "AS 7H", False, "free", "AS 7H"),
        (NATURAL_SPADES, r.FOLLOW_OR_TRUMP, "KH TS", "QS 7S 8D", False, "overtrump", "QS"),
        (NATURAL_SPADES, r.FOLLOW_OR_TRUMP, "KH TS", "7S 8D 9C", False, "void", "7S 8D 9C"),
        (NATURAL_SPADES, r.FOLLOW_OR_TRUMP, "KH TS", "7H AH QS", False, "follow", "7H AH"),
        (MANILLE_HEARTS, r.MANILLE_DUTIES, "KS", "TS 7S AH", False, "beat", "TS"),
        (MANILLE_HEARTS, r.MANILLE_DUTIES, "KS 8S", "TS 7S AH", True, "follow", "TS 7S"),
        (MANILLE_HEARTS, r.MANILLE_DUTIES, "KS AH", "7H 9C QD", False, "void", "7H 9C QD"),
        (MANILLE_HEARTS, r.MANILLE_DUTIES, "KS AH", "TH 7H 9C", False, "overtrump", "TH"),
        (BELOTE_HEARTS, r.BELOTE_DUTIES, "AS TH", "9H 7H 8C", False, "overtrump", "9H"),
        (BELOTE_HEARTS, r.BELOTE_DUTIES, "AS TH", "7H 8C KD", False, "undertrump", "7H"),
        (BELOTE_HEARTS, r.BELOTE_DUTIES, "AS TH 7S", "9H 7H 8C", True, "void", "9H 7H 8C"),
        (BELOTE_HEARTS, r.BELOTE_DUTIES, "QH 7H", "AH 8H 7C", True, "beat", "AH"),
        (BELOTE_HEARTS, r.BELOTE_DUTIES, "QS", "AS 8S", False, "follow", "AS 8S"),
    ],
)
def test_duties(ranking, duties, trick, held, partner_wins, duty, cards):
    demand = ranking.demand(held.split(), trick.split(), duties, partner_wins)
    assert (demand.duty, set(demand.cards)) == (duty, set(cards.split()))


def test_only_the_last_trick_plays_itself():
    match, lone_cards = Match.new("whist", seed=1), 0
    for played in range(52):
        assert match.ask.forced == (played >= 48)
        lone_cards += played < 48 and len(match.legal_moves()) == 1
        match.play(match.legal_moves()[0])
    assert lone_cards


@pytest.mark.parametrize("level", ["gentle", "steady", "sharp"])
def test_a_partners_sure_trick_is_not_trumped_and_gets_the_points(level):
    pack = dealt(
        "7C JC JS AH TH KH QH AS KS QS", "AC TC KC QC 9C 8C 9S 8S 7S AD", "JH JD 9H 8H 7H TS KD QD 9D 8D"
    )
    match = play(
        Match.new("skat", packs=[pack], options={"kontra": "off"}), "pass, pass, bid 18, hand, hearts"
    )
    play(match, "play, 7C, AC")
    assert {suggest(match, level, seed) for seed in range(12)} == {"TS"}


# In Skat, Sharp may keep back a card that will take a trick of its own.
@pytest.mark.parametrize(
    ("game_id", "levels"), [("whist", ("gentle", "steady", "sharp")), ("skat", ("gentle", "steady"))]
)
def test_the_last_to_play_feeds_a_partner_who_is_winning(game_id, levels):
    chances = 0
    for match in (each for seed in range(3) for each in random_match(game_id, 150, seed=seed)):
        game, trick = match.game, match.game.table["trick"]
        if len(trick) < match.players - 1 or getattr(game, "contract", Contract()).game == "null":
            continue
        plain = [card for card in match.legal_moves() if card not in game.ranking.trumps]
        if plain and game.trick_seats[game.ranking.winner(trick)] in game.side(match.to_move):
            chances += 1
            for level in levels:
                card = suggest(match, level, chances)
                assert card in plain
                assert game.card_value(card) == max(map(game.card_value, plain))
    assert chances >= 10
