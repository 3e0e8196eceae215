"""Times every command on generated content, and on ten times as much: scale_commands.py. It needs a release build.

Each figure is the best of three runs. `new`, `explain`, `schema` and `completions` read nothing that grows.
"""

import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lsp_client import Client
from rig import BUILT

HALFGRID = BUILT.with_name("release") / "halfgrid"
SIZE = 1000
RUNS = 3

COMMANDS = [
    "check game",
    "check slips --fix",
    "build game -o out.hgpack",
    "package game -o out.zip",
    "check game.zip",
    "inspect game.hgpack",
    "fmt game",
    "rename game units hero champion",
    "play game --encounter fight0",
    "console game --encounter fight0",
    "solve game --encounter fight0",
    "tune game --encounter fight0 --pointer /units/foe0/hp --target 100 --battles 10",
    "sim game --battles 10 --policy passive",
    "merge 1.json 2.json",
    "test game",
    "balance game",
    "unlocks game",
    "diff game.hgpack changed --sim --battles 10",
    "export game --table units --table encounters -o out.xlsx",
    "import changed game.xlsx",
    "import game harder.csv --table units",
    "import game new.csv --table units --add",
    "merge-file changed/units.json game/units.json theirs.json",
    "drill game --drill long --log out.jsonl",
    "drill game --drill long --sweep",
    "playtest log.jsonl",
]


def tables(size: int) -> dict[str, Any]:
    def fight(n: int) -> dict[str, Any]:
        sides = (("hero", "ally"), (f"foe{n}", "enemy"))
        return {"grid": 3, "placements": [{"unit": unit, "side": side, "col": 1, "row": 1} for unit, side in sides]}

    few = range(size // 10)
    attacks = [{"frame": 60 + 100 * n, "enemy": "foe", "signal": "instant"} for n in few]
    drill = {"style": "plain", "frames": 10 * size + 100, "hero": {"unit": "hero"}, "attacks": attacks}
    return {
        "intents": {"hit": {"action": [{"do": "damage", "amount": 5}]}},
        "units": {"hero": {"hp": 99, "intents": ["hit"]}} | {f"foe{n}": {"hp": 10, "def": 1} for n in range(size)},
        "encounters": {f"fight{n}": fight(n) for n in range(size)},
        "expectations": {f"wins{n}": {"encounter": f"fight{n}", "outcome": "victory"} for n in range(size)},
        "weapons": {"club": {"damage": 36}},
        "characters": {f"monk{n}": {"hp": 99, "weapon": "club"} for n in few},
        "unlocks": {f"earn{n}": {"character": f"monk{n}", "when": {"kill": f"foe{n}", "count": 1}} for n in few},
        "charge_styles": {"plain": {"precise_window": [-6, -2]}},
        "drills": {"long": drill | {"enemies": [{"id": "foe", "unit": "foe0"}]}},
    }


def halfgrid(folder: Path, line: str) -> bytes:
    done = subprocess.run([HALFGRID, *line.split()], cwd=folder, capture_output=True, input=b"")
    assert done.returncode == 0, (line, done.stderr[-2000:])
    return done.stdout


def prepare(folder: Path, size: int) -> None:
    (folder / "game").mkdir(parents=True)
    (folder / "game/halfgrid.json").write_text('{ "lints": { "density": "allow", "unused": "allow" } }')
    for table, definitions in tables(size).items():
        (folder / f"game/{table}.json").write_text(json.dumps({table: definitions}, indent=1))
    units = (folder / "game/units.json").read_text()
    for name, old, new in (("slips", '"def"', '"Def"'), ("changed", '"hp": 10', '"hp": 11')):
        (shutil.copytree(folder / "game", folder / name) / "units.json").write_text(units.replace(old, new))
    (folder / "theirs.json").write_text(units.replace('"def": 1', '"def": 2'))
    for name, stem in (("harder", "foe"), ("new", "rat")):
        (folder / f"{name}.csv").write_text("id,hp\n" + "".join(f"{stem}{n},12\n" for n in range(size)))
    for line in ("build game -o game.hgpack", "package game -o game.zip", "export game --table units -o game.xlsx"):
        halfgrid(folder, line)
    halfgrid(folder, "drill game --drill long --log log.jsonl")
    for part in (1, 2):
        (folder / f"{part}.json").write_bytes(halfgrid(folder, f"sim game --battles 2 --shard {part}/2 --format json"))


def references(folder: Path) -> None:
    """Every encounter places the hero, whose id is on the third line."""
    with Client(program=HALFGRID) as client:
        document = {"uri": (folder / "game/units.json").as_uri()}
        assert len(client.ask("textDocument/references", textDocument=document, position={"line": 2, "character": 4})) > SIZE


def seconds(prepared: Path, work: Callable[[Path], object]) -> float:
    def once() -> float:
        with tempfile.TemporaryDirectory() as scratch:
            folder = shutil.copytree(prepared, Path(scratch) / "copy")
            start = time.perf_counter()
            work(folder)
            return time.perf_counter() - start

    return min(once() for _ in range(RUNS))


def command(line: str) -> Callable[[Path], object]:
    return lambda folder: halfgrid(folder, line)


with tempfile.TemporaryDirectory() as scratch:
    folders = [Path(scratch) / "small", Path(scratch) / "large"]
    for folder, size in zip(folders, (SIZE, 10 * SIZE)):
        prepare(folder, size)
    for title, work in [*((line, command(line)) for line in COMMANDS), ("lsp", references)]:
        small, large = (seconds(folder, work) for folder in folders)
        print(f"| `{title}` | {small:.3f} s | {large:.2f} s | {large / small:.1f}× |", flush=True)
