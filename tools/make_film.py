"""Films real play for the README, by posting a pointer's events to the window's scenes. It needs Pillow."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from compendium import Match, Seat, suggest
from compendium.geometry import Point
from compendium.storage.settings import SettingsFile
from compendium.ui.app import App
from compendium.ui.input import Input
from compendium.ui.parts.brush import between, eased
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.opening import sit_down
from compendium.ui.scenes.table.play import PlayScene
from tools.thinking import ThinkerInProcess

FILM = Path(__file__).resolve().parents[1] / "docs" / "images" / "play.gif"
_SIZE, _FRAME = (880, 550), 60
_POINTER = ((0, 0), (0, 21), (5, 16), (9, 25), (13, 23), (9, 15), (16, 15))


class Camera:
    def __init__(self) -> None:
        self.app = App(pygame.Surface(_SIZE), SettingsFile(), "en")
        self.app.thinker, self.app.reviewer = ThinkerInProcess(), ThinkerInProcess(8)
        self.app.settings.now.muted = True
        self.app.open(CatalogueScene(self.app))
        self.takes: list[list[Image.Image]] = [[]]
        """Each has its own colours."""
        self._input, self._pointer = Input(self.app), (_SIZE[0] * 0.6, _SIZE[1] * 0.7)

    @property
    def table(self) -> PlayScene:
        assert isinstance(self.app.scene, PlayScene)
        return self.app.scene

    def cut_to(self, match: Match) -> None:
        sit_down(self.app, match)
        self.app.drop_passing_things()
        self.takes.append([])

    def hold(self, milliseconds: float) -> None:
        for _ in range(round(milliseconds / _FRAME)):
            self._shoot()

    def wait(self, longest: float = 2400) -> None:
        """Until the screen is at rest."""
        for _ in range(round(longest / _FRAME)):
            if not self._shoot():
                break

    def click(self, name: str, at: Point = (0.5, 0.5)) -> None:
        target = self.app.ui.find(name)
        assert target is not None, name
        start, end = self._pointer, self.app.ui.canvas.point(target.box.at(*at))
        for step in range(1, 7):
            self._pointer = between(start, end, eased(step / 6))
            self._input.handle(pygame.Event(pygame.MOUSEMOTION, pos=self._pointer))
            self._shoot()
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._input.handle(pygame.Event(kind, pos=end, button=1))
            self._shoot()

    def follow_a_hint(self, at: Point = (0.5, 0.5)) -> None:
        self.click("tool:hint")
        self.wait()
        self.hold(1500)
        turn = self.table.turn
        assert turn.hint is not None
        for spot in turn.gestures.spots_for(turn.hint.move):
            self.click(f"spot:{spot}", at)
        self.wait()

    def _shoot(self) -> bool:
        busy = self.app.update(_FRAME)
        self.app.draw()
        shot, (x, y) = self.app.ui.canvas.surface.copy(), self._pointer
        outline = [(x + dx, y + dy) for dx, dy in _POINTER]
        pygame.draw.polygon(shot, "white", outline)
        pygame.draw.aalines(shot, "black", True, outline)
        self.takes[-1].append(Image.frombytes("RGB", _SIZE, pygame.image.tobytes(shot, "RGB")))
        return busy


def _begun(game: str, names: list[str], seed: int, moves: float) -> Match:
    """The first seat is a person's, and is to choose, unless the match is over."""
    match = Match.new(game, seed=seed, seats=[Seat(name, name == names[0], "steady") for name in names])
    while match.ask and (len(match.played) < moves or match.to_move or len(match.legal_moves()) == 1):
        match.play(suggest(match, "gentle" if match.to_move == 0 else "steady", seed))
    return match


def _in_few_colours(take: list[Image.Image]) -> list[Image.Image]:
    ends = Image.new("RGB", (_SIZE[0], 2 * _SIZE[1]))
    ends.paste(take[len(take) // 3])
    ends.paste(take[-1], (0, _SIZE[1]))
    palette = ends.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in take]


def film(camera: Camera) -> None:
    camera.hold(1200)
    camera.click("tile:ludo")
    del camera.takes[0][-1]
    camera.cut_to(_begun("ludo", ["Anička", "Tom", "Babička", "Jana"], 2, 120))
    camera.hold(300)
    camera.follow_a_hint()
    camera.cut_to(_begun("skat", ["Tom", "Emil", "Jana"], 4, 14))
    camera.hold(300)
    camera.follow_a_hint((0.2, 0.2))
    camera.cut_to(_begun("chess", ["Jana", "Emil"], 3, float("inf")))
    camera.wait()
    camera.click("review")
    camera.wait()
    camera.hold(1300)
    camera.click([target.id for target in camera.app.ui.targets if target.id.startswith("remark")][1])
    camera.hold(2500)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"COMPENDIUM_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        pygame.init()
        camera = Camera()
        film(camera)
    first, *others = (frame for take in camera.takes for frame in _in_few_colours(take))
    first.save(FILM, save_all=True, append_images=others, duration=_FRAME, loop=0)
    print(f"{(len(others) + 1) * _FRAME / 1000:.0f} s, {FILM.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
