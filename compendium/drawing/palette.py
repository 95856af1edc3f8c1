"""The colours of the box. Always #rrggbb: SDL's SVG reader knows few other forms."""

PAPER = "#FBF5E6"
CARD = "#FFFDF7"
SAND = "#F0E4CA"
HAIRLINE = "#DCCBA8"
INK = "#2B2018"
SOFT_INK = "#65523E"
WHITE = "#FFFFFF"
SHADOW = "#160A02"

WALNUT = "#613C23"
CREAM = "#FBF0D6"
SOFT_CREAM = "#EBD3AC"
FELTS = {"board": "#244F60", "dice": "#6E2832", "cards": "#1F5C48"}

GOLD = "#F6C445"
PALE_GOLD = "#FCE9B0"
MAPLE = "#E8CC9C"
CHOSEN = "#583620"
FIELD_EDGE = "#8F7A5C"
DISABLED = "#BDA588"
SUNK = "#482C1A"

LAST_MOVE = "#8CC8EC"
LAST_ARROW = "#1F4A63"
REGRET = "#F09A5A"
RED = "#BF2F26"
BLACK_SUIT = "#1F1D2B"
GREEN = "#1F5C48"
PEN = "#2465AD"

LIGHT_SQUARE = "#F2DAAC"
DARK_SQUARE = "#A97346"
LIGHT_MAN = "#F6E7C6"
DARK_MAN = "#3A2A24"

PLAYER_COLOURS = (
    "#C53B2B",
    "#2465AD",
    "#2C7A45",
    "#8A45A0",
    "#B85C00",
    "#0F7480",
    "#B8327A",
    "#44489C",
    "#667012",
    "#55504C",
)


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` of the way towards `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
