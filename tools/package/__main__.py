"""Builds this system's download in `dist`: a Windows installer, a macOS disk image or a Linux archive."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.package import BUILD, DIST, FOLDER, PACKAGING, PROJECT, folder, wine


def windows_installer() -> Path:
    installer = DIST / "Compendium-setup.exe"
    names = {"FOLDER": FOLDER, "PICTURES": BUILD, "OUT": installer, "VERSION": PROJECT["version"]}
    if sys.platform != "win32":
        # NSIS for Windows has only a 32-bit installer, which a 64-bit wine cannot run.
        names["WIDE"] = 1
    defined = [f"-D{name}={value}" for name, value in names.items()]
    subprocess.run(
        ["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defined, PACKAGING / "setup.nsi"], check=True
    )
    return installer


def disk_image() -> Path:
    image = DIST / "Compendium.dmg"
    with tempfile.TemporaryDirectory() as contents:
        # Unlike a plain copy, ditto keeps all that the signature covers.
        subprocess.run(["ditto", DIST / "Compendium.app", Path(contents, "Compendium.app")], check=True)
        subprocess.run(["codesign", "--verify", "--deep", Path(contents, "Compendium.app")], check=True)
        Path(contents, "Applications").symlink_to("/Applications")
        create = ["hdiutil", "create", "-ov", "-volname", "Compendium", "-format", "UDZO"]
        subprocess.run([*create, "-srcfolder", contents, image], check=True)
    return image


def linux_archive() -> Path:
    return Path(shutil.make_archive(str(DIST / "Compendium-linux"), "gztar", DIST, FOLDER.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="on Linux, build the Windows installer")
    if parser.parse_args().wine:
        wine.run_python(["-m", folder.__name__]).check_returncode()
        built = windows_installer()
    else:
        folder.build()
        built = {"win32": windows_installer, "darwin": disk_image, "linux": linux_archive}[sys.platform]()
    print(f"{built}: {built.stat().st_size / 10**6:.0f} MB")


if __name__ == "__main__":
    main()
