"""Measures `halfgrid check` on a project and on ten times its content, in four shapes: scale.py PROJECT.

Its units are in `units.json`, and its encounters below `encounters`. It needs a release build and GNU time.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from rig import BUILT

RUNS = 5


def encounters(project: Path, times: int, misspelt: bool) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for file in sorted((project / "encounters").rglob("*.json")):
        for copy in range(times):
            for name, encounter in json.loads(file.read_text())["encounters"].items():
                for placement in encounter["placements"]:
                    placement["unit"] += f"_{copy}"
                if misspelt:
                    encounter["placements"][0]["unit"] += chr(ord("a") + len(found) % 26)
                found[f"{name}_{copy}"] = encounter
    return found


def measure(project: Path, times: int, one_file: bool, misspelt: bool) -> tuple[float, float]:
    """The least seconds and megabytes of several runs."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(project, Path(scratch) / "game", ignore=shutil.ignore_patterns("encounters"))
        units = json.loads((project / "units.json").read_text())["units"]
        copies = {f"{name}_{copy}": unit for name, unit in units.items() for copy in range(times)}
        (folder / "units.json").write_text(json.dumps({"units": copies}))
        table = encounters(project, times, misspelt)
        for index, part in enumerate([table] if one_file else [{name: it} for name, it in table.items()]):
            (folder / f"part{index}.json").write_text(json.dumps({"encounters": part}, separators=(",", ":")))
        # Otherwise the kernel is still writing these files out while they are checked.
        os.sync()
        command = ["/usr/bin/time", "-f", "%e %M", str(BUILT.with_name("release") / "halfgrid"), "check", str(folder)]
        runs = [subprocess.run(command, capture_output=True, text=True) for _ in range(RUNS)]
    assert all(run.returncode == misspelt for run in runs), runs[0].stdout[-2000:]
    figures = [run.stderr.split()[-2:] for run in runs]
    return min(float(seconds) for seconds, _ in figures), min(int(kilobytes) for _, kilobytes in figures) / 1000


SHAPES = {
    "many files": (False, False),
    "one file": (True, False),
    "many files, with errors": (False, True),
    "one file, with errors": (True, True),
}
for shape, options in SHAPES.items():
    (time, memory), (time10, memory10) = (measure(Path(sys.argv[1]), times, *options) for times in (1, 10))
    print(f"{shape}: {time} s, {memory:.0f} MB; tenfold {time10} s ({time10 / time:.1f}×), ", end="")
    print(f"{memory10:.0f} MB ({memory10 / memory:.1f}×)")
