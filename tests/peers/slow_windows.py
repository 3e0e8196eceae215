"""The Windows release, unpacked elsewhere and run under Wine."""

import json
import os
import shutil
import struct
import subprocess
import time
from urllib.parse import quote, unquote

import pytest
from lsp_client import Client
from releases import unpacked
from rig import HALFGRID, HERE, run, window_named

GCC = "x86_64-w64-mingw32-gcc"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    screen = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE, text=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
        for name, value in {"WINEPREFIX": folder / "wine", "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8"}.items():
            patch.setenv(name, str(value))
        (folder / "wine").mkdir()
        subprocess.run(["wineserver", "--persistent"], check=True)
        try:
            subprocess.run(["wineboot", "--init"], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            run(GCC, "-shared", HERE / "random_for_wine.c", "-o", folder / "wine/drive_c/windows/system32/bcryptprimitives.dll")
            yield unpacked("windows", folder)
        finally:
            subprocess.run(["wineserver", "--kill"], check=True)
            screen.terminate()


@pytest.fixture
def game(release, request):
    """A copy of the sample on drive C."""
    return shutil.copytree(release / "sample", release.parent.parent / f"wine/drive_c/{request.node.name[-20:]}/내 게임")


def on_windows(path):
    return "C:" + str(path).split("drive_c")[1].replace("/", "\\")


def halfgrid(release, game, *arguments, status=0):
    return run("wine", release / "bin/halfgrid.exe", *arguments, cwd=game, status=status)


def test_it_checks_builds_and_plays_as_on_linux(release, game):
    halfgrid(release, game, "check", "--deny-warnings")
    halfgrid(release, game, "build", "--images", "-o", "..\\windows.hgpack")
    run(HALFGRID, "build", game, "--images", "-o", game.parent / "linux.hgpack")
    assert (game.parent / "windows.hgpack").read_bytes() == (game.parent / "linux.hgpack").read_bytes()
    battle = ["--encounter", "10_goblin_court", "--seed", 3, "--format", "json"]
    assert json.loads(halfgrid(release, game, "play", *battle)) == json.loads(run(HALFGRID, "play", game, *battle))


def test_cpp_plays_with_the_library(release, game):
    settings = [f"-DCMAKE_CXX_COMPILER={GCC.replace('gcc', 'g++')}", "-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_EXE_LINKER_FLAGS=-static"]
    run("cmake", "-S", release / "examples/cpp", "-B", game.parent / "build", f"-DCMAKE_PREFIX_PATH={release}", *settings)
    run("cmake", "--build", game.parent / "build")
    run(HALFGRID, "build", game, "-o", game.parent / "game.hgpack")
    state = json.loads(run("wine", "build/play.exe", "game.hgpack", "10_goblin_court", cwd=game.parent))
    assert state.items() < json.loads(run(HALFGRID, "play", game, "--encounter", "10_goblin_court", "--format", "json")).items()


def files_of(game):
    return {it: it.read_bytes() for it in game.rglob("*") if it.is_file()}


def test_a_locked_or_read_only_file_is_named_plainly_and_no_file_changes(release, game):
    before = files_of(game)
    run(GCC, "-Wall", "-Werror", HERE / "hold_open.c", "-o", game.parent / "hold.exe")
    with subprocess.Popen(["wine", game.parent / "hold.exe", "units.json"], cwd=game, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline().strip() == b"held"
        locked = halfgrid(release, game, "rename", ".", "units", "wisp", "spark", status=2)
    (game / "units.json").chmod(0o444)
    read_only = halfgrid(release, game, "rename", ".", "units", "wisp", "spark", status=2)
    assert "another program has it open" in locked and "read-only" in read_only
    assert all("units.json" in it and "\\\\?\\" not in it for it in (locked, read_only))
    assert files_of(game) == before


def test_ids_that_are_no_file_names_there_lose_nothing(release, game):
    first, second, third = sorted(it.stem for it in (game / "scripts").iterdir())[:3]
    count = len(json.loads(halfgrid(release, game, "inspect"))["scripts"])
    for old, new in [(first, "con"), (second, "boss."), (third, "BOSS."), ("boss.", "Boss.")]:
        halfgrid(release, game, "rename", ".", "scripts", old, new)
    halfgrid(release, game, "check", "--deny-warnings")
    run(HALFGRID, "check", game, "--deny-warnings")
    assert len(json.loads(halfgrid(release, game, "inspect"))["scripts"]) == count
    assert (game / "scripts/Boss..hgs").exists()


def test_the_language_server_takes_vs_codes_paths(release, game):
    folder = "file:///c%3A" + quote(on_windows(game)[2:].replace("\\", "/"))
    text = (game / "units.json").read_text()
    with Client(program=release / "bin/halfgrid.exe", runner=("wine",)) as client:
        document = {"uri": f"{folder}/units.json", "text": text.replace('"wisp":', '"spark":', 1)}
        client.send(method="textDocument/didOpen", params={"textDocument": document})
        client.ask("$/anything")
        troubled = {unquote(uri).lower() for uri, codes in client.problems.items() if "unknown-reference" in codes}
        assert unquote(f"{folder}/encounters/01_village_gate.json").lower() in troubled
        line = next(number for number, it in enumerate(text.splitlines()) if '"wisp":' in it)
        edits = client.ask("textDocument/rename", textDocument=document, position={"line": line, "character": 6}, newName="wisp2")
        assert document["uri"] in json.dumps(edits)


def test_the_editor_has_an_icon_and_no_console_and_saves_an_edit(release, game):
    program = release / "bin/halfgrid-editor.exe"
    bytes = program.read_bytes()
    header = struct.unpack_from("<I", bytes, 0x3C)[0]
    assert struct.unpack_from("<H", bytes, header + 92)[0] == 2, "the subsystem is not that of windows"
    assert "Entry: ID: 0x00000e" in run("x86_64-w64-mingw32-objdump", "-p", program), "it has no group of icons"

    (game / "expectations.json").unlink()
    fight = game / "encounters/02_old_well.json"
    with subprocess.Popen(["wine", program, on_windows(fight)]) as editor:
        try:
            window = window_named("neon-folklore")
            for action in [f"mousemove --window {window} 640 45 click 1", "key ctrl+a", "key Delete", "key ctrl+s"]:
                run("xdotool", "sleep", 4, *action.split())
            for _ in range(60):
                if not json.loads(fight.read_text())["encounters"]["02_old_well"].get("placements"):
                    return
                time.sleep(0.5)
            pytest.fail("the units were not removed")
        finally:
            if os.environ.get("SCREENSHOT"):
                run("import", "-window", "root", os.environ["SCREENSHOT"])
            editor.kill()
