"""What the window asks of each scene on its stack."""

from abc import ABC, abstractmethod

from compendium.drawing.attire import Attire
from compendium.ui.controls import Controls
from compendium.ui.reader import Reader


class Layer(ABC):
    floats = False
    """It is drawn over the scene before it, which waits meanwhile."""
    own_keys: tuple[int, ...] = ()
    """Keys that repeat here while they are held. An arrow among them is a shortcut, and moves no ring."""

    @property
    def attire(self) -> Attire | None:
        """None is that of the scene beneath, if this one floats, or else the plain one."""
        return None

    @property
    def reader(self) -> Reader | None:
        """For whom it is written just now. None is whoever the scene beneath is for."""
        return None

    @property
    def is_deaf(self) -> bool:
        """Enter and Space do nothing just now, as they may be the second half of a double press."""
        return False

    def evidence(self) -> str:
        """What a report needs in order to repeat a fault in this scene."""
        return ""

    def settle(self) -> None:  # noqa: B027
        """It is about to be drawn, and `reader` to be asked."""

    @abstractmethod
    def draw(self, ui: Controls) -> None:
        """Paint everything, and add the targets."""

    def update(self, elapsed: float) -> bool:
        """Let milliseconds pass, and set `app.stale` if there is news to draw. True while more is to come."""
        return False

    def hurry(self) -> bool:
        """Finish any animation. True if there was a show that the click or key was meant to skip."""
        return False

    @abstractmethod
    def escape(self) -> None:
        """Esc has been pressed."""

    def shortcut(self, key: int, mod: int) -> None:  # noqa: B027
        """A key that means nothing to the controls."""

    def command(self, key: int, mod: int) -> None:  # noqa: B027
        """Such a key with Ctrl or Command. Most of those are the system's, such as a Mac's Command+H."""

    def key_released(self, key: int) -> None:  # noqa: B027
        """A key has come up again."""

    def begin_typing(self) -> None:  # noqa: B027
        """Text is coming and no field is being edited: one may be opened for it."""

    def resume(self) -> None:  # noqa: B027
        """It is the top scene again."""

    def leave(self) -> None:  # noqa: B027
        """It is gone for good."""
