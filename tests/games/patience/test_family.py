import pytest

from tests.games.patience.aids import begun


@pytest.mark.parametrize(
    ("game", "cards", "options"),
    [
        ("alliance", "7H 9S TD JC KH", {}),
        ("alliance", "7H 9S TD 7C", {"gap": "one"}),
        ("packets", "7H 9S TD 7C", {}),
    ],
)
def test_allies_too_far_apart_make_no_move(game, cards, options):
    match = begun(game, cards, **options)
    for _ in cards.split()[3:]:
        match.play("deal")
    assert match.legal_moves() == ["deal"]
