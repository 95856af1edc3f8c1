"""What the keyboard is like everywhere in the window."""

import sys

import pygame

# By key rather than by text: a Czech keyboard's top row types ě, š, č.
DIGITS = {getattr(pygame, f"K_{row}{digit}"): digit for row in ("", "KP") for digit in "0123456789"}
# Ctrl, or a Mac's Command key.
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
COMMAND_KEY = "Cmd" if sys.platform == "darwin" else "Ctrl"


def let_held_keys_repeat() -> None:
    pygame.key.set_repeat(400, 60)
