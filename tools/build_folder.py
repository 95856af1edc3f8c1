"""Builds `dist/Compendium`, a folder that runs without Python: python -m tools.build_folder"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "dist" / "Compendium"
# Their metadata holds their licences.
_BUNDLED = ("msgspec", "platformdirs", "polib", "pygame-ce", "pygame_gui", "python-i18n")


def build() -> None:
    package = ROOT / "compendium"
    data = {ROOT / name: f"compendium/_data/{name}" for name in ("assets", "locales")}
    for path in package.rglob("*.*"):
        if path.suffix not in (".py", ".pyc"):
            data[path] = str(path.parent.relative_to(ROOT))
    # Games, figures and players are imported by name, which PyInstaller cannot follow.
    modules = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in package.rglob("*.py"))
    PyInstaller.__main__.run(
        [
            str(package / "__main__.py"),
            *("--name=Compendium", "--noconfirm", "--windowed", "--log-level=WARN"),
            *(f"--distpath={FOLDER.parent}", f"--workpath={ROOT / 'build'}", f"--specpath={ROOT / 'build'}"),
            *(f"--paths={ROOT}", f"--icon={ROOT / 'assets' / 'icon.png'}"),
            *(f"--add-data={source}:{target}" for source, target in data.items()),
            *(f"--hidden-import={module.removesuffix('.__init__')}" for module in modules),
            *(f"--copy-metadata={name}" for name in _BUNDLED),
            *(
                f"--exclude-module={name}"
                for name in ("numpy", "tkinter", "PIL", "setuptools", "pkg_resources")
            ),
        ]
    )
    # pygame_gui's Chinese, Japanese and Korean fonts would be a third of the folder.
    for font in FOLDER.parent.rglob("NotoSans[JKS][PRC]*"):
        font.unlink()
    for extra in (
        "LICENSE",
        "assets/icon.png",
        *["packaging/compendium.desktop"] * (sys.platform == "linux"),
    ):
        shutil.copy(ROOT / extra, FOLDER)


def try_it() -> None:
    """Drawing a table needs the rules, the art, the words and the font."""
    with tempfile.TemporaryDirectory() as scratch:
        picture = Path(scratch, "skat.png")
        subprocess.run([FOLDER / "Compendium", "picture", "skat", picture], check=True, timeout=120)
        print(f"{FOLDER} works: it drew a picture of {picture.stat().st_size // 1000} kB")


if __name__ == "__main__":
    build()
    try_it()
