"""PGN and PDN. The Opera game is Morphy's of 1858."""

import pygame
import pytest

from compendium import Match, RecordError, Seat, catalogue
from compendium.cli import main
from compendium.storage import files, portable, saves
from compendium.text.translate import Words
from compendium.ui.scenes.exporting import export
from tests.helpers import play, played_out
from tests.screen import Screen

OPERA = (
    "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 "
    "9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 "
    "16. Qb8+ Nxb8 17. Rd8# 1-0"
)
TAGS = '[Event "Opera"]\n[White "Dvořák, Žofie"]\n[Black "Müller, \\"Šéf\\""]\n\n'
INTERNATIONAL = {"rules": "international"}


@pytest.fixture
def bring(tmp_path):
    def brought(content, name="game.pgn"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        imported = portable.take_in(path, portable.game_for(path))
        told = [Words("en").say(each) for each in imported.refusals + imported.remarks]
        return [saves.open_match(each)[0] for each in imported.paths], told

    return brought


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: text.encode("cp1250"),
        lambda text: text.replace("O-O-O", "0-0-0").replace(". ", ".").replace("+", "").encode(),
        lambda text: text.replace("d6", "d6?! $6 {(a [b] 1-0} (2... Nc6 (2... f5) 3. Bb5) ; e6\n").encode(),
        lambda text: text.replace("Nxb5 cxb5", "♘xb5!! +- 10... c6xb5").replace("Nf3", "g1f3").encode(),
    ],
)
def test_a_game_opens_the_same_however_it_was_saved(bring, save):
    (match,), told = bring(save(TAGS + OPERA), "GAME.PGN")
    assert [seat.name for seat in match.seats] == ["Dvořák, Žofie", 'Müller, "Šéf"'] and not told
    assert len(match.history) == 33 and match.history[22] == "e1c1" and match.history[-1] == "d1d8"
    assert match.result.winners == (0,)
    written = " ".join(portable.write(match).split())
    assert written.endswith(f'[Black "Müller, \\"Šéf\\""] [Result "1-0"] {OPERA}')


def test_no_name_costs_the_moves(bring):
    (match,), _ = bring(b'[White "' + bytes(range(128, 256)) + b'"]\n1. e4 *')
    assert match.history == ["e2e4"]


def test_each_game_of_a_file_is_kept_once_with_its_result_and_a_bad_one_is_named(bring):
    text = '1. e4 e5 0-1\n\n1. d4 d5 2. Ke3 *\n[White "A"]\n1. c4 1/2-1/2\n'
    text += '[White "B"]\n1. f4 --\n[White "C"] 1. b3'
    for _ in range(2):
        matches, told = bring(text)
        assert [match.history for match in matches] == [
            ["e2e4", "e7e5", "resign 0"],
            ["c2c4", "end early"],
            ["b2b3"],
        ]
        assert told == ["Game 2, move 2: “Ke3” cannot be played.", "Game 4, move 1: “--” cannot be played."]
    assert len(list(saves.everything())) == 3


def test_a_set_up_position_keeps_its_numbers(bring):
    fen = "k7/4P3/8/8/8/8/8/K1N3N1 b - - 0 40"
    (match,), _ = bring(f'[FEN "{fen}"] 40... Kb7 41. e8=R')
    assert match.history == ["a8b7", "e7e8r"]
    assert portable.write(match).endswith(f'[FEN "{fen}"]\n\n40... Kb7 41. e8=R *\n')
    assert bring(f'[FEN "{fen}"] 40... Kb7 41. Ne2')[1] == ["Game 1, move 41: “Ne2” fits more than one move."]


def test_a_draw_that_nobody_claimed_is_told_of(bring):
    (match,), (told,) = bring("Nf3 Nf6 Ng1 Ng8 " * 2 + "e4 1-0")
    assert len(match.history) == 8 and "move 5: by the box’s rules it is already drawn" in told


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no game"),
        ("1. e4\n{never closed", "line 2"),
        ("1. e4 (1. d4", "line 1"),
        ("1. e4 " + "(" * 101, "more than 100 deep"),
        ("1. e4 * " * 501, "than the 500"),
        (" " * 5_000_001, "larger than 5 MB"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_followed_is_refused_with_its_cause(bring, text, cause):
    with pytest.raises(RecordError) as refused:
        bring(text)
    assert cause in Words("en").say(refused.value.reason) and not list(saves.everything())


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ('[Variant "Chess960"] 1. e4', "a.pgn", "Chess960"),
        ('[GameType "21"] 1. 11-15', "a.pdn", "GameType 21"),
        ('[FEN "W:W51:B1"] *', "a.pdn", "W:W51:B1"),
    ],
)
def test_another_game_is_not_taken_for_ours(bring, text, name, cause):
    matches, (told,) = bring(text, name)
    assert not matches and cause in told


def test_draughts_squares_are_numbered_from_blacks_corner(bring):
    (match,), _ = bring("1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 5-10 5. 46-41 2-0", "a.pdn")
    assert match.history[:4] == ["d4-e5", "g7-f6", "e5xg7", "h8xf6"]
    assert match.history[7:] == ["j10-i9", "a1-b2", "resign 1"]


@pytest.mark.parametrize("capture", ["33x13", "33x24x13", "33x 24x13!", "33-13"])
def test_a_capture_may_be_given_by_its_ends(bring, capture):
    (match,), _ = bring(f'[FEN "W:W33,K46:B29,19,1-2."] 1. {capture} 02-07', "a.pdn")
    assert match.history == ["f4xh6xf8", "d10-c9"]
    assert portable.write(match).endswith('[FEN "W:W33,K46:B29,19,1,2"]\n\n1. 33x13 2-7 *\n')


@pytest.mark.parametrize(("game", "options"), [("chess", {}), ("draughts", INTERNATIONAL)])
def test_what_is_written_is_read_again(bring, game, options):
    for seed in range(3):
        match = played_out(game, 150, options=options, seed=seed)
        (again,), _ = bring(portable.write(match), f"a.{catalogue.get(game).portable}")
        assert (again.history, again.result) == (match.history, match.result)


def test_the_window_exports_beside_the_save_and_takes_a_dropped_file():
    screen = Screen("cs")
    export(screen.app, Match.new("draughts"))
    export(screen.app, play(Match.new("chess", seats=[Seat("<b>Eva"), Seat("{n}")]), "e2e4"))
    assert sorted(path.suffix for path in files.out_folder().iterdir()) == [".json", ".json", ".pgn"]
    screen.post(pygame.DROPFILE, file=str(next(files.out_folder().glob("*.pgn"))))
    assert screen.scene.match.history == ["e2e4"]
    assert [seat.name for seat in screen.scene.match.seats] == ["<b>Eva", "{n}"]


def test_the_commands_bring_a_game_in_and_write_it_out(tmp_path, capsys):
    (source := tmp_path / "two.pgn").write_text(f"{OPERA}\n1. e5 *", "utf-8")
    assert main(["--lang", "cs", "import", str(source)]) == 2
    printed = capsys.readouterr()
    assert printed.err == f"compendium: {source}: Partie 2, tah 1: „e5“ nelze zahrát.\n"
    assert main(["export", printed.out.strip(), str(tmp_path / "out.PGN")]) == 0
    assert (tmp_path / "out.PGN").read_text("utf-8").endswith("17. Rd8# 1-0\n")
    assert main(["export", printed.out.strip(), str(tmp_path / "out.pdn")]) == 2
    assert not (tmp_path / "out.pdn").exists()
