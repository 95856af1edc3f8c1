"""What the window shows at one time."""

from compendium.ui.app import App
from compendium.ui.layer import Layer


class Scene(Layer):
    def __init__(self, app: App) -> None:
        self.app = app

    def escape(self) -> None:
        self.app.back()
