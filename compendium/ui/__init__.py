"""The window, its scenes and its widgets."""


def has_pygame_ce() -> bool:
    """The original pygame installs into the same folder as pygame-ce, and breaks it."""
    try:
        import pygame
    except ImportError:
        return False
    return bool(getattr(pygame, "IS_CE", False))


def preferred_language() -> str:
    import pygame.system

    return next((locale["language"] for locale in pygame.system.get_pref_locales()), "")
