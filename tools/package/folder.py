"""Builds `dist/Compendium`, which runs without Python, and on a Mac `dist/Compendium.app`."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.package import BUILD, DIST, FOLDER, LICENCES, PACKAGING, ROOT, licences

_COMMAND = {
    "win32": FOLDER / "Compendium-console.exe",
    "darwin": DIST / "Compendium.app" / "Contents" / "MacOS" / "Compendium",
    "linux": FOLDER / "Compendium",
}


def build() -> None:
    import PyInstaller.__main__
    from PIL import Image

    licences.gather(LICENCES)
    Image.open(ROOT / "assets" / "icon.png").save(BUILD / "icon.ico")
    places = (f"--distpath={DIST}", f"--workpath={BUILD / sys.platform}")
    PyInstaller.__main__.run([str(PACKAGING / "compendium.spec"), "--noconfirm", "--log-level=WARN", *places])
    shutil.copytree(LICENCES, FOLDER / "licences")
    if sys.platform == "linux":
        shutil.copy(ROOT / "assets" / "icon.png", FOLDER)
        shutil.copy(PACKAGING / "compendium.desktop", FOLDER)
    _try_it()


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
