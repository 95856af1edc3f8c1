import pytest

from compendium import IllegalMove, Match, suggest
from compendium.games.boards.chess.display import Check
from compendium.layout import Figure
from compendium.players import Question
from tests.games.boards.aids import moves_of, perft, shuffle
from tests.games.clicks import clicked, layout_of
from tests.helpers import play

PROMOTING = "8/4P3/8/8/8/k7/8/K7 w - - 0 1"
# The usual test positions, with their published counts.
PERFTS = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1": [20, 400, 8902, 197281],
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1": [48, 2039, 97862, 4085603],
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1": [14, 191, 2812, 43238, 674624],
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1": [6, 264, 9467, 422333],
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8": [44, 1486, 62379, 2103487],
}


def at(fen):
    return Match.new("chess", position={"fen": fen})


def ending(match):
    return match.result and (match.game.ending.key, list(match.result.winners))


@pytest.mark.parametrize("fen", PERFTS)
def test_perft(fen):
    assert [perft(at(fen), depth) for depth in (1, 2, 3)] == PERFTS[fen][:3]


@pytest.mark.slow
@pytest.mark.parametrize("fen", PERFTS)
def test_deep_perft(fen):
    assert perft(at(fen), len(PERFTS[fen])) == PERFTS[fen][-1]


def test_a_new_match_starts_from_the_usual_position():
    assert Match.new("chess").game.position == at(next(iter(PERFTS))).game.position


def test_the_fools_mate_and_the_kings_glow():
    match = play(Match.new("chess"), "f2f3, e7e5, g2g4, d8h4")
    assert ending(match) == ("end.mate", [1])
    assert list(match.result.scores) == [None, None]
    for shown, glows in ((match, True), (Match.new("chess"), False)):
        figures = [part.state for part in layout_of(shown).parts if isinstance(part, Figure)]
        assert (Check() in figures) == glows


def test_the_third_occurrence_draws():
    match = shuffle(Match.new("chess"), "g1f3, g8f6, f3g1, f6g8", 7)
    assert match.result is None
    assert ending(play(match, "f6g8")) == ("end.repetition", [])


@pytest.mark.parametrize(("rook", "turns"), [("4R3", 8), ("7R", 9)])
def test_only_a_legal_capture_en_passant_makes_a_position_differ(rook, turns):
    """A rook on e1 pins the pawn that would take."""
    match = play(at(f"4k3/8/8/8/4p3/8/K2P4/{rook} w - - 0 1"), "d2d4")
    assert ending(shuffle(match, "e8e7, a2a1, e7e8, a1a2", turns)) == ("end.repetition", [])


def test_the_table_warns_of_the_draw_by_fifty_moves():
    match = at("7k/8/6K1/8/8/8/8/5Q2 w - - 97 80")
    advice = layout_of(match).advice
    assert match.words("en").say(advice) == "A draw in 3 turns, unless a piece is taken or a pawn moves."
    assert match.words("cs").say(advice) == "Bez braní nebo tahu pěšcem je za 3 tahy remíza."


def test_promotion_is_a_choice():
    match = at(PROMOTING)
    assert moves_of(match) == "a1b1 e7e8b e7e8n e7e8q e7e8r"
    assert clicked(match, "e7", "e8") == ("e7e8q", "e7e8r", "e7e8b", "e7e8n")
    with pytest.raises(IllegalMove):
        match.play("e7e8")
    assert ending(play(match, "e7e8n")) == ("end.material", [])


@pytest.mark.parametrize(
    ("fen", "move", "end"),
    [
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 99 80", "f1f8", ("end.mate", [0])),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 99 80", "f1f2", ("end.quiet", [])),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 98 80", "f1f2", None),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "f1f7", ("end.stalemate", [])),
        ("1b5k/8/8/8/8/8/p7/K1B5 w - - 0 1", "a1a2", ("end.material", [])),
        ("2b4k/8/8/8/8/8/p7/K1B5 w - - 0 1", "a1a2", None),
        ("1n5k/8/8/8/8/8/p7/K1N5 w - - 0 1", "a1a2", None),
    ],
)
def test_endings(fen, move, end):
    assert ending(play(at(fen), move)) == end


@pytest.mark.parametrize(
    "fen",
    [
        "8/4P3/8/8/8/k7/8/K7 w - -",
        "8/4P3/8/8/8/k7/K7 w - - 0 1",
        "8/4P3/8/8/8/8/8/K7 w - - 0 1",
        "4P3/8/8/8/8/k7/8/K7 w - - 0 1",
        "8/8/8/8/8/k6R/8/K7 w - - 0 1",
        "8/4P3/8/8/8/k7/8/K7 w K - 0 1",
        "8/4P3/8/8/8/k7/8/K7 w - e6 0 1",
        "8/4P3/8/8/8/k7/8/K7 w - - 100 90",
        "8/8/8/8/8/k7/8/K7 w - - 0 1",
    ],
)
def test_a_malformed_or_decided_position_is_refused(fen):
    with pytest.raises(ValueError):
        at(fen)


@pytest.mark.parametrize(
    ("fen", "move", "english", "czech"),
    [
        (PROMOTING, "e7e8q", "1. e8=Q", "1. e8D"),
        ("r3k3/8/8/8/8/8/8/3K4 b q - 0 7", "e8c8", "7… O-O-O+", "7… 0-0-0+"),
        ("7k/8/8/8/8/8/3p4/1N3N1K w - - 0 1", "b1d2", "1. Nbxd2", "1. Jbxd2"),
        ("7k/8/8/R7/8/8/8/R6K w - - 0 1", "a1a3", "1. R1a3", "1. V1a3"),
        ("7k/8/8/3pP3/8/8/8/7K w - d6 0 1", "e5d6", "1. exd6", "1. exd6"),
    ],
)
def test_the_log_is_in_short_algebraic_notation(fen, move, english, czech):
    match = play(at(fen), move)
    for lang, written in (("en", english), ("cs", czech)):
        assert match.words(lang).say(match.events[-1].message).replace("\xa0", " ").endswith(written)


@pytest.mark.parametrize(
    ("attempt", "why"),
    [
        ("e2c3", "pinned"),
        ("e1g1", "castling"),
        ("e1 f1", "attacked"),
        ("a1a4", "in-the-way"),
        ("a2b3", "pawn"),
    ],
)
def test_a_refusal_names_its_cause(attempt, why):
    assert at("k3rr2/8/8/8/8/8/P3N3/R3K2R w KQ - 0 1").refusal(attempt).key == f"why.{why}"


def test_sharp_gives_up_the_queen_for_a_mate_and_says_so():
    move, reason = Question.about(at("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1"), "sharp", 0).answer()
    assert (move, reason.key) == ("b3g8", "hint.forces-mate")


def test_steady_sees_what_is_guarded_and_gentle_often_does_not():
    match = at("6k1/1p3pp1/2p4p/3r4/n2Q4/8/5PPP/4R1K1 w - - 0 1")
    assert suggest(match, "steady", 0) != "d4d5"
    assert 2 < [suggest(match, "gentle", seed) for seed in range(20)].count("d4d5") < 18
