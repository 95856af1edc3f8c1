"""Builds `dist/Compendium`, which runs without Python, and on a Mac `dist/Compendium.app`."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from tools.package import BUILD, DIST, FOLDER, LICENCES, PACKAGING, ROOT, licences

_FELT = "#1F5F4A"
_COMMAND = {
    "win32": FOLDER / "Compendium-console.exe",
    "darwin": DIST / "Compendium.app" / "Contents" / "MacOS" / "Compendium",
    "linux": FOLDER / "Compendium",
}


def build() -> None:
    import PyInstaller.__main__

    licences.gather(LICENCES)
    _draw_for_windows()
    places = (f"--distpath={DIST}", f"--workpath={BUILD / sys.platform}")
    PyInstaller.__main__.run([str(PACKAGING / "compendium.spec"), "--noconfirm", "--log-level=WARN", *places])
    shutil.copytree(LICENCES, FOLDER / "licences")
    if sys.platform == "linux":
        shutil.copy(ROOT / "assets" / "icon.png", FOLDER)
        shutil.copy(PACKAGING / "compendium.desktop", FOLDER)
    _try_it()


def _draw_for_windows() -> None:
    """The program's icon, and the installer's picture in the size that NSIS wants."""
    icon, welcome = Image.open(ROOT / "assets" / "icon.png"), Image.new("RGB", (164, 314), _FELT)
    icon.save(BUILD / "icon.ico")
    welcome.paste(icon, (18, 48), icon)
    welcome.save(BUILD / "welcome.bmp")


def _try_it() -> None:
    """Drawing a table needs the rules, the art, the words and the font."""
    with tempfile.TemporaryDirectory() as scratch:
        picture = Path(scratch, "skat.png")
        subprocess.run(
            [_COMMAND[sys.platform], "picture", "skat", picture],
            env=os.environ | {"COMPENDIUM_HOME": scratch},
            check=True,
            timeout=120,
        )
        print(f"The program works: it drew a picture of {picture.stat().st_size // 1000} kB")


if __name__ == "__main__":
    build()
