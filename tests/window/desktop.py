"""A desktop of the test's own: Xvfb and a window manager, xdotool for hands, and Tesseract for eyes."""

import io
import os
import subprocess
import sys
import time
import unicodedata

from PIL import ImageGrab, ImageOps

PROGRAMS = ("Xvfb", "openbox", "xdotool", "tesseract")
SIZE = (1600, 1000)
_PATIENCE = 30


def eventually(check, what):
    """Wait until the check gives something, and return that."""
    deadline = time.monotonic() + _PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, f"waited in vain for {what() if callable(what) else what}"
        time.sleep(0.1)
    return found


def plain(text):
    """Tesseract's English has no use for accents."""
    return unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()


class Desktop:
    def __init__(self):
        screen = "{}x{}x24".format(*SIZE)
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.display = f":{self._server.stdout.readline().strip()}"
        self._manager = subprocess.Popen(["openbox"], env=self.environment(), stderr=subprocess.DEVNULL)
        eventually(lambda: self.xdotool("get_num_desktops", check=False), "the window manager")

    def environment(self):
        own = {"DISPLAY": self.display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        return {**os.environ, **own, "LC_ALL": "C.UTF-8", "OMP_THREAD_LIMIT": "1"}

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self.environment(), capture_output=True, text=True, check=check)
        return done.stdout.strip()

    def close(self):
        for process in (self._manager, self._server):
            process.terminate()
            process.wait()
        self._server.stdout.close()


class Box:
    """The running program. Areas are (left, top, right, bottom) within its window."""

    def __init__(self, desktop, *arguments):
        self._desktop, self.do = desktop, desktop.xdotool
        self.do("mousemove", 0, 0)
        command = [sys.executable, "-m", "compendium", *arguments, "--lang", "en"]
        self.process = subprocess.Popen(command, env=desktop.environment())
        found = ("search", "--onlyvisible", "--pid", self.process.pid)
        self.window = eventually(lambda: self.do(*found, check=False), "the window")
        self.do("windowactivate", "--sync", self.window)
        self._corner = None

    @property
    def size(self):
        shape = dict(line.split("=") for line in self.do("getwindowgeometry", "--shell", self.window).split())
        return int(shape["WIDTH"]), int(shape["HEIGHT"])

    def picture(self, area):
        if self._corner is None:
            # The window's own account of its place counts the manager's frame twice.
            pointer = self.do("mousemove", "--window", self.window, 0, 0, "getmouselocation", "--shell")
            self._corner = [int(line[2:]) for line in pointer.split()[:2]]
        x, y = self._corner
        left, top, right, bottom = area
        return ImageGrab.grab((x + left, y + top, x + right, y + bottom), xdisplay=self._desktop.display)

    def words(self, area):
        """Each word that can be read there, with its middle."""
        image, file = ImageOps.scale(self.picture(area).convert("L"), 2), io.BytesIO()
        image.save(file, "tiff")
        command = ["tesseract", "stdin", "stdout", "--psm", "11", "tsv"]
        environment = self._desktop.environment()
        table = subprocess.run(
            command, input=file.getvalue(), env=environment, capture_output=True, check=True
        )
        rows = [line.split("\t") for line in table.stdout.decode().splitlines()[1:]]
        return [
            (plain(text), (area[0] + (int(x) + int(w) // 2) // 2, area[1] + (int(y) + int(h) // 2) // 2))
            for *_, x, y, w, h, _, text in rows
            if text.strip()
        ]

    def read(self, area):
        return " ".join(word for word, _ in self.words(area))

    def shows(self, text, area):
        return plain(text).replace(" ", "") in self.read(area).replace(" ", "")

    def wait_for(self, text, area):
        eventually(lambda: self.shows(text, area), lambda: f"{text!r} in {self.read(area)!r}")

    def click_on(self, word, area):
        found = eventually(lambda: dict(self.words(area)).get(plain(word)), f"the word {word!r}")
        self.click(*found)

    def click(self, x, y):
        self.do("mousemove", "--window", self.window, round(x), round(y), "click", 1)

    def key(self, *names):
        self.do("key", "--delay", 80, *names)

    def hold(self, name, seconds):
        self.do("keydown", name, "sleep", seconds, "keyup", name)

    def quit(self):
        self.key("alt+F4")
        assert self.process.wait(_PATIENCE) == 0
