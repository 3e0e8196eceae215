"""The merge driver and the pre-commit hook, set up as the guide says and run by git itself."""

import json
import os
import re
import shutil

import pytest
from rig import BUILT, HALFGRID, ROOT, run

ENVIRONMENT = {**os.environ, "PATH": f"{BUILT}:{os.environ['PATH']}", "GIT_CONFIG_GLOBAL": os.devnull}
FIGHT = "content/encounters/01_village_gate.json"


@pytest.fixture
def repository(tmp_path):
    run(HALFGRID, "new", tmp_path / "content", "--sample")
    git(tmp_path, "init", "-q", "-b", "main")
    git(tmp_path, "config", "user.name", "test")
    git(tmp_path, "config", "user.email", "test@localhost")
    guide = (ROOT / "docs/pipelines.md").read_text()
    set_up = next(block for block in re.findall(r"```sh\n(.*?)```", guide, re.S) if "merge.halfgrid" in block)
    run("sh", "-ec", set_up, cwd=tmp_path, env=ENVIRONMENT)
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-qm", "start")
    return tmp_path


def git(folder, *words, status=0):
    return run("git", *words, cwd=folder, env=ENVIRONMENT, status=status)


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def merge(repository, name, ours, theirs, status=0):
    """Each side is a replacement in one file. Gives that file after the merge."""
    for branch, edit in (("theirs", theirs), ("ours", ours)):
        git(repository, "switch", "-qc", branch, "main")
        replace(repository / name, *edit)
        git(repository, "commit", "-qam", branch)
    git(repository, "merge", "--no-edit", "theirs", status=status)
    return (repository / name).read_text()


def test_two_branches_each_add_a_unit(repository):
    start = '"units": {\n'
    added = [(start, f'{start}    // new\n    "{id}": {{ "hp": 5 }},\n') for id in ("rat", "bat")]
    text = merge(repository, "content/units.json", *added)
    assert '"rat"' in text and '"bat"' in text and text.count("// new") == 2
    run(HALFGRID, "check", repository / "content")


def test_two_branches_move_different_units_of_one_encounter(repository):
    lines = [line for line in (repository / FIGHT).read_text().splitlines() if '"side"' in line][:2]
    moves = [(line, re.sub(r'"col": \d', '"col": 9', line)) for line in lines]
    text = merge(repository, FIGHT, *moves)
    assert [it["col"] for it in json.loads(text)["encounters"]["01_village_gate"]["placements"][:2]] == [9, 9]


def test_one_value_changed_twice_is_a_conflict(repository):
    text = merge(repository, "content/units.json", ('"hp": 70', '"hp": 71'), ('"hp": 70', '"hp": 72'), status=1)
    assert re.search(r"<<<<<<< ours\n.*71.*\n=======\n.*72.*\n>>>>>>> theirs\n", text) and text.count("<<<<<<<") == 1
    assert "UU content/units.json" in git(repository, "status", "--short")


def test_the_hook_judges_what_is_staged(repository):
    shutil.copy(ROOT / "docs/examples/pre-commit", repository / ".git/hooks")
    (repository / ".git/hooks/pre-commit").chmod(0o755)
    units = repository / "content/units.json"
    replace(units, '"hp": 70', '"hp": -7')
    git(repository, "add", units)
    replace(units, '"hp": -7', '"hp": 71')
    assert "error[schema]" in git(repository, "commit", "-m", "broken when staged", status=1)
    git(repository, "add", units)
    replace(units, '"hp": 71', '"hp": -7')
    git(repository, "commit", "-m", "sound when staged")
