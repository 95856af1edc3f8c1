"""Plain data that says what a table shows, on a felt of 904×660 units, or 1240×660 in the whole window."""

from compendium.engine.script import Script
from compendium.geometry import FELT, WIDE_FELT, Box, Point
from compendium.layout.copies import card_of, told_apart
from compendium.layout.display import Display
from compendium.layout.parts import (
    CARD_ASPECT,
    Board,
    Chips,
    Dice,
    Figure,
    Label,
    Look,
    Paper,
    Part,
    Piece,
    Pile,
    Route,
    Token,
)
from compendium.layout.pictures import STEP, TILE, CutOut, Pictures
from compendium.layout.screen import (
    Action,
    Gesture,
    Layout,
    MindReading,
    Order,
    Peek,
    SeatNote,
    Swipe,
    Viewpoint,
)
from compendium.layout.sheet import Cell, Row, Sheet

__all__ = [
    "CARD_ASPECT",
    "FELT",
    "STEP",
    "TILE",
    "WIDE_FELT",
    "Action",
    "Board",
    "Box",
    "Cell",
    "Chips",
    "CutOut",
    "Dice",
    "Display",
    "Figure",
    "Gesture",
    "Label",
    "Layout", "Look",
    "MindReading",
    "Order",
    "Paper",
    "Part",
    "Peek",
    "Pictures",
    "Piece",
    "Pile",
    "Point",
    "Route",
    "Row",
    "Script",
    "SeatNote",
    "Sheet",
    "Swipe",
    "Token",
    "Viewpoint",
    "card_of",
    "told_apart",
]  # fmt: skip
