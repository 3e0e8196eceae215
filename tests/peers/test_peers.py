"""What other people's tools make of our schemas, packs, C interface and window."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import jsonschema
import pytest
from rig import BUILT, HALFGRID, HERE, ROOT, run, window_named

SCHEMA = ROOT / "schemas/content.schema.json"
GATE = "encounters/01_village_gate.json"


def verdicts(*files, schema=SCHEMA):
    """Whether ajv, and whether Python's validator, accepts all the files."""
    ajv = [HERE / "node_modules/.bin/ajv", "--spec=draft2020", "-s", schema, *(f"-d={file}" for file in files)]
    validator = jsonschema.Draft202012Validator(json.loads(schema.read_text()))
    by_ajv = subprocess.run(ajv, capture_output=True, text=True)
    assert "strict mode" not in by_ajv.stderr
    return by_ajv.returncode == 0, all(validator.is_valid(json.loads(file.read_text())) for file in files)


def test_standard_validators_accept_the_sample_and_check_its_own_table(tmp_path):
    schema = tmp_path / "schema.json"
    schema.write_text(run(HALFGRID, "schema", ROOT / "content"))
    files = [file for file in (ROOT / "content").rglob("*.json") if "templates" not in file.parts]
    assert len(files) > 20 and verdicts(*files, schema=schema) == (True, True)
    (tmp_path / "rows.json").write_text((ROOT / "content/bestiary.json").read_text().replace('"percent": 10 ', '"percent": 0 '))
    assert verdicts(tmp_path / "rows.json", schema=schema) == (False, False)


@pytest.mark.parametrize(
    "grid,allies,enemies,boss,valid",
    [
        (4, 4, 6, {"size": "2×2", "col": 3, "row": 3}, True),
        (3, 1, 1, {}, False),
        (3, 4, 4, {"size": "2x2", "col": 2, "row": 2}, False),
        (5, 4, 8, {"size": "2x2", "col": 4, "row": 4}, False),
        (4, 4, 6, {"size": "2x2", "col": 4, "row": 3}, False),
        (4, 5, 5, {}, False),
        (4, 0, 10, {}, False),
    ],
)
def test_the_schema_alone_enforces_the_design_rules(tmp_path, grid, allies, enemies, boss, valid):
    sides = [("ally", index) for index in range(allies)] + [("enemy", index) for index in range(enemies)]
    placements = [{"unit": "u", "side": side, "col": at // grid + 1, "row": at % grid + 1} for side, at in sides]
    placements[-1].update(boss)
    file = tmp_path / "halfgrid.json"
    content = {"units": {"u": {"hp": 1}}, "encounters": {"e": {"grid": grid, "placements": placements}}}
    file.write_text(json.dumps(content))
    assert verdicts(file) == (valid, valid)
    assert (subprocess.run([HALFGRID, "check", tmp_path], capture_output=True).returncode == 0) == valid


def test_flatc_and_its_python_read_the_pack(game):
    folder, fbs = game.parent, ROOT / "schemas/pack.fbs"
    run("flatc", "--json", "--strict-json", "--raw-binary", fbs, "--", "game.hgpack", cwd=folder)
    assert len(json.loads((folder / "game.json").read_text())["encounters"]) == len(list((ROOT / "content/encounters").iterdir()))
    run("flatc", "--python", fbs, cwd=folder)
    read = "from halfgrid.Pack import Pack; print(Pack.GetRootAs(open('game.hgpack', 'rb').read()).Encounters(0).Id())"
    assert run(sys.executable, "-c", read, cwd=folder).strip() == "b'01_village_gate'"


def test_the_flatbuffers_verifier_accepts_the_pack(game):
    folder = game.parent
    run("flatc", "--cpp", "--scoped-enums", ROOT / "schemas/pack.fbs", cwd=folder)
    run("c++", "-Wall", "-Wextra", "-Werror", "-isystem", ".", HERE / "verify.cc", "-o", "verify", cwd=folder)
    pack = (folder / "game.hgpack").read_bytes()
    assert [subprocess.run(folder / "verify", input=it).returncode for it in (pack, pack[:5000])] == [0, 1]


def test_the_c_example_agrees_with_play_and_is_clean_under_valgrind(game):
    ffi, program, pack = ROOT / "game/ffi", game.parent / "play", game.parent / "game.hgpack"
    run("cc", "-Wall", "-Wextra", "-Werror", "-fanalyzer", ffi / "examples/play.c", f"-I{ffi}/include",
        f"-L{BUILT}", f"-Wl,-rpath,{BUILT}", "-lhalfgrid_ffi", "-o", program)
    action = {"card": "advance", "unit": "a2"}
    plays = game.parent / "plays.json"
    plays.write_text(json.dumps([{"turn": 1, **action}]))
    valgrind = ["valgrind", "--error-exitcode=9", "--leak-check=full"]
    from_c = json.loads(run(*valgrind, program, pack, "10_goblin_court", json.dumps(action)))
    played = json.loads(run(HALFGRID, "play", pack, "--encounter=10_goblin_court", "--plays", plays, "--format=json"))
    assert from_c == {key: value for key, value in played.items() if key != "events"}
    refused = subprocess.run([program, pack, "nowhere"], capture_output=True, text=True)
    assert (refused.returncode, refused.stderr) == (1, "error: the pack has no encounter `nowhere`\n")


def test_the_rust_example_plays_to_the_end(game):
    assert "Victory" in run(BUILT / "examples/embed", game.parent / "game.hgpack", "01_village_gate")


def test_the_campaign_example_earns_a_character_and_sets_out_with_it(game):
    party = ["pojol", "seonbi", "exorcist", "mudang"]
    assert "who leads the next run" in run(BUILT / "examples/campaign", game.parent / "game.hgpack", "night_road", *party)


def test_a_real_window_saves_what_the_mouse_did(game):
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"], stdout=subprocess.PIPE, text=True)
    environment = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "XDG_DATA_HOME": str(game.parent)}
    editor = subprocess.Popen([BUILT / "halfgrid-editor", game], env=environment)

    def send(*actions):
        for action in actions:
            run("xdotool", *action.split(), "sleep", 0.7, env=environment)

    try:
        window = window_named("neon-folklore", env=environment)
        send(f"windowfocus {window}", "sleep 2")
        # Drags the wisp in the enemy's front top cell to the back top cell.
        send("mousemove 670 220", "mousedown 1", "mousemove 780 220", "mousemove 910 220", "mouseup 1", "key ctrl+s")
        moved = '"unit": "wisp", "side": "enemy", "col": 3, "row": 1'
        assert any(moved in (game / GATE).read_text() or time.sleep(0.5) for _ in range(60))
    finally:
        for process in (editor, server):
            process.terminate()
            process.wait()
    state = json.loads(run(HALFGRID, "play", game, "--encounter=01_village_gate", "--turns=0", "--format=json"))
    assert state["units"]["e1"]["col"] == 3


def test_with_no_display_the_editor_says_so(tmp_path):
    environment = {"XDG_DATA_HOME": str(tmp_path), "PATH": str(Path(shutil.which("sh") or "").parent)}
    done = subprocess.run([BUILT / "halfgrid-editor"], env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and "needs a display" in done.stderr
