"""Input past each stated limit is refused by name, in a process that may map no more than 1 GiB."""

import json
import os
import struct
import zipfile

import pytest
from rig import HALFGRID, duel, run

MIB = 1 << 20


def refused(folder, *arguments):
    # Each thread maps a stack, so their number is fixed.
    environment = {**os.environ, "RAYON_NUM_THREADS": "2"}
    return run("prlimit", f"--as={1024 * MIB}", HALFGRID, *arguments, status=1, cwd=folder, env=environment)


def sparse(path, size):
    with path.open("ab") as file:
        file.truncate(size)


def chain(length):
    return json.dumps({"units": {"u0": {"hp": 1}} | {f"u{n}": {"extends": f"u{n - 1}"} for n in range(1, length)}})


def heirs():
    parent = {"hp": 1, "extra": "x" * MIB}
    return json.dumps({"units": {"u": parent} | {f"u{n}": {"extends": "u"} for n in range(10_000)}})


def script(lines, **encounter):
    return duel(scripts={"main": lines, "idle": "SET_DG_INTVAR*n#1"}, it={"on_start": "main", **encounter})


PLACEMENT = {"unit": "post", "side": "ally", "col": 1, "row": 1}
CONTENT = {
    "deep values": (lambda: '{"units":{"u":{"extra":' + "[" * 1_000_000, "64 deep"),
    "long extends": (lambda: chain(100_000), "more than 64 long"),
    "many heirs": (heirs, "64 MiB"),
    "long id": (lambda: json.dumps({"units": {"u" * MIB: {"hp": 1}}}), "can't be an id"),
    "deep formula": (lambda: script("SET_DG_INTVAR*n#" + "(" * MIB + "1" + ")" * MIB), "64 deep"),
    "long formula": (lambda: script("SET_DG_INTVAR*n#" + "[%atk%]+" * MIB + "1"), "10,000"),
    "long variable": (lambda: script(f"SET_DG_INTVAR*{'n' * MIB}#1"), "200"),
    "placements": (lambda: duel(it={"placements": [PLACEMENT] * 100_000}), "at most 200"),
    "bad placements": (lambda: duel(it={"placements": [{"unit": "post"}] * 100_000}), ""),
    "unknown keys": (lambda: duel(it={f"key{n}": 1 for n in range(200_000)}), "not a key"),
    "turns": (lambda: duel(it={"turn_limit": 10**12}), "1000"),
    "exclusions": (lambda: json.dumps({"package": {"id": "p", "exclude": ["**/*" * 9] * 100_000}}), "500"),
}


@pytest.mark.parametrize("case", CONTENT)
def test_content(tmp_path, case):
    make, message = CONTENT[case]
    (tmp_path / "halfgrid.json").write_text(make())
    told = json.loads(refused(tmp_path, "check", "--format=json"))["diagnostics"]
    assert any(message in it["message"] for it in told), told[:3]


TIMERS = [f"SET_TIMER*t{n}#9#idle" for n in range(1001)]
BUSY = ["SET_DG_INTVAR*n#1"] * 9000 + ["SET_TIMER*t#1#main"]
BATTLES = {
    "recursion": (lambda: script("EVENT*main"), "64 deep"),
    "steps in a turn": (lambda: script("SET_TIMER*t#0#main"), "100,000"),
    "steps in a battle": (lambda: script(BUSY, turn_limit=1000), "3,000,000"),
    "timers": (lambda: script(TIMERS), "1,000"),
}


@pytest.mark.parametrize("case", BATTLES)
def test_battle(tmp_path, case):
    make, message = BATTLES[case]
    (tmp_path / "halfgrid.json").write_text(make())
    assert message in refused(tmp_path, "sim", "--battles=1")


def test_a_large_file(game):
    sparse(game / "large.json", 100 << 30)
    assert "larger than 64 MiB" in refused(game, "check")


def test_a_large_pack(game):
    sparse(game.parent / "game.hgpack", 100 << 30)
    assert "larger than 1024 MiB" in refused(game, "play", "../game.hgpack", "--encounter=it")


def test_a_pipe_and_loops_of_links(game):
    os.mkfifo(game / "x.json")
    (game / "again").symlink_to(".")
    (game / "self.json").symlink_to("self.json")
    told = refused(game, "check")
    assert "not a regular file" in told and "self.json" in told and "2 errors" in told


@pytest.mark.parametrize("side,size,message", [(1 << 30, 99, "4096 pixels"), (16, 100 << 30, "64 MiB")])
def test_a_huge_image(game, side, size, message):
    (game / "imp.png").write_bytes(b"\x89PNG\r\n\x1a\n" + struct.pack(">I4sII", 13, b"IHDR", side, side))
    sparse(game / "imp.png", size)
    (game / "imp.json").write_text(json.dumps({"units": {"imp": {"hp": 1, "sprite": "imp.png"}}}))
    assert message in refused(game, "check")


FAR_CELLS = "".join(f'<row r="{n}"><c r="XFD{n}"><v>1</v></c></row>' for n in range(900_000, 910_000))


@pytest.mark.parametrize("rows", [[" " * MIB] * 100, [FAR_CELLS]], ids=["packed tightly", "far cells"])
def test_a_workbook_that_unpacks_to_too_much(game, rows):
    run(HALFGRID, "export", "--table=units", "-o", "small.xlsx", cwd=game)
    with zipfile.ZipFile(game / "small.xlsx") as small, zipfile.ZipFile(game / "large.xlsx", "w", 8) as large:
        for name in small.namelist():
            large.writestr(name, small.read(name).replace(b"</sheetData>", "".join([*rows, "</sheetData>"]).encode()))
    assert "larger than 64 MiB" in refused(game, "import", ".", "large.xlsx")
