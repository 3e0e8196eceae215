"""Whatever stops a command, each file is wholly old or wholly new, and nothing outside the package is touched."""

import json
import random
import shutil
import subprocess
import time

import pytest
from rig import HALFGRID, run

UNITS = 40
COMMANDS = {"build": ["build", "-o", "game.hgpack"], "fmt": ["fmt"], "import": ["import", ".", "units.csv"]}


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.startswith(".")}


@pytest.fixture
def old(tmp_path):
    """A project in which each command has something to write."""
    folder = tmp_path / "old"
    folder.mkdir()
    (folder / "halfgrid.json").write_text("{}\n")
    run(HALFGRID, *COMMANDS["build"], cwd=folder)
    for n in range(UNITS):
        (folder / f"u{n}.json").write_text(json.dumps({"units": {f"u{n}": {"hp": 1, "extra": "x" * 300 * n}}}))
    (folder / "units.csv").write_text("id,hp\n" + "".join(f"u{n},2\n" for n in range(UNITS)))
    return folder


@pytest.mark.parametrize("command", COMMANDS)
def test_killed(old, command):
    new = shutil.copytree(old, old.parent / "new")
    start = time.monotonic()
    run(HALFGRID, *COMMANDS[command], cwd=new)
    lasts, dice = time.monotonic() - start, random.Random(1)
    before, after = files(old), files(new)
    assert before != after
    for attempt in range(40):
        folder = shutil.copytree(old, old.parent / str(attempt))
        process = subprocess.Popen([HALFGRID, *COMMANDS[command]], cwd=folder, stdout=subprocess.DEVNULL)
        time.sleep(dice.uniform(0.3, 1) * lasts)
        process.kill()
        process.wait()
        left = files(folder)
        assert left.keys() == before.keys() and all(left[name] in (before[name], after[name]) for name in left)
    run(HALFGRID, *COMMANDS[command], cwd=folder)
    assert files(folder) == after


@pytest.mark.parametrize("command", COMMANDS)
def test_a_write_that_fails_part_way(old, command):
    before = files(old)
    limited = ["env", "--ignore-signal=XFSZ", "prlimit", "--fsize=8192"]
    assert "too large" in run(*limited, HALFGRID, *COMMANDS[command], cwd=old, status=2)
    assert files(old) == before and len(list(old.iterdir())) == len(before)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk(old, command):
    disk = old.parent / "disk"
    disk.mkdir()
    mount = "mount -t tmpfs -o size=1m tmpfs disk"
    if subprocess.run(["unshare", "-rm", "sh", "-c", mount], cwd=old.parent).returncode:
        pytest.skip("a test can't mount a disk of its own here")
    fill = "cp old/* disk && cd disk && { cat /dev/zero > .filler; truncate -s -16K .filler; }"
    script = f'{mount} && {fill} && "$@"; status=$?; rm .filler; cp -r . ../left; exit $status'
    told = run("unshare", "-rm", "sh", "-c", script, "sh", HALFGRID, *COMMANDS[command], cwd=old.parent, status=2)
    left = old.parent / "left"
    assert told.count("No space left") == 2 and files(left) == files(old)
    assert len(list(left.iterdir())) == len(files(old))


def test_more_files_than_may_be_open(old):
    run("prlimit", f"--nofile={UNITS // 2}", "env", "RAYON_NUM_THREADS=2", HALFGRID, "fmt", cwd=old)
    assert all(b'"hp": 1,' in text and text.endswith(b"\n") for name, text in files(old).items() if name[1].isdigit())


@pytest.mark.parametrize("link", ["units.json", ".halfgrid/content.schema.json"])
def test_a_link_never_leads_a_write_outside(game, link):
    victim = game.parent / "outside.json"
    (game / link).unlink()
    (game / link).symlink_to(victim)
    victim.write_text('{"units":{"wisp":{"hp":"1"}}}')
    (game / "units.csv").write_text("id,hp\nwisp,2\n")
    for command in ["fmt", "check --fix", "import . units.csv", "rename . units wisp imp", "schema -o .halfgrid"]:
        subprocess.run([HALFGRID, *command.split()], cwd=game, capture_output=True)
        assert victim.read_text() == '{"units":{"wisp":{"hp":"1"}}}', command
