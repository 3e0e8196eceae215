"""Unpacks the archives that `.ci/slow` has made."""

import shutil
from pathlib import Path

from rig import BUILT

ARCHIVES = {"linux": "archives/*-linux-*.tar.gz", "windows": "windows/archives/*-windows-*.zip"}


def unpacked(system: str, folder: Path) -> Path:
    """Into a folder whose name has a space and Korean, as many users' do."""
    (archive,) = BUILT.parent.glob(ARCHIVES[system])
    shutil.unpack_archive(archive, folder / "내 도구")
    (release,) = (folder / "내 도구").iterdir()
    return release
