"""The Linux release, unpacked elsewhere and used from C#, C++ and a shell."""

import base64
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from releases import unpacked
from rig import HERE, ROOT, run


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    release = unpacked("linux", tmp_path_factory.mktemp("linux"))
    run(release / "bin/halfgrid", "build", release / "sample", "--images", "-o", release / "game.hgpack")
    return release


def told(release, command, *arguments):
    return json.loads(run(release / "bin/halfgrid", command, release / "game.hgpack", *arguments, "--format", "json"))


def follow_guide(release, heading, folder):
    """Runs the commands of a section of the guide, and gives what they print."""
    section = (ROOT / "docs/engines.md").read_text().split(f"\n## {heading}\n")[1]
    commands = re.search(r"```bash\n(.*?)```", section, re.DOTALL)[1]
    shutil.copy(release / "game.hgpack", folder)
    (folder / "nuget.config").write_text("<configuration><packageSources><clear /></packageSources></configuration>")
    environment = {**os.environ, "HALFGRID": str(release), "NUGET_PACKAGES": str(folder / "cache")}
    return run("sh", "-ec", commands, cwd=folder, env=environment), environment


def test_the_archive_does_the_main_job(release):
    run(release / "bin/halfgrid", "check", release / "sample", "--deny-warnings")
    assert told(release, "play", "--encounter", "01_village_gate")["outcome"] == "victory"
    assert run(release / "bin/halfgrid-editor", "--version").startswith("halfgrid-editor ")


def state_of(played):
    return {key: value for key, value in played.items() if key != "events"}


def test_the_guide_takes_c_to_a_played_battle(release, tmp_path):
    said, _ = follow_guide(release, "C", tmp_path)
    assert json.loads(said) == state_of(told(release, "play", "--encounter", "01_village_gate"))


def test_the_guide_takes_cpp_to_a_played_battle_without_exceptions_rtti_or_leaks(release, tmp_path, monkeypatch):
    monkeypatch.setenv("CXXFLAGS", "-fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Werror -fsanitize=address")
    said, _ = follow_guide(release, "C++", tmp_path)
    assert json.loads(said.splitlines()[-1]) == state_of(told(release, "play", "--encounter", "01_village_gate"))
    hurts = [it for it in told(release, "drill", "--drill", "parry")["events"] if it["kind"] == "hurt"]
    said = run(tmp_path / "build/play", release / "game.hgpack", "02_old_well", "parry")
    assert said.splitlines()[1:] == [f"Frame {it['frame']}: hurt for {it['damage']}" for it in hurts] != []
    assert "no encounter `nowhere`" in run(tmp_path / "build/play", release / "game.hgpack", "nowhere", status=1)


def test_the_cpp_header_can_follow_xlibs(release, tmp_path):
    (tmp_path / "both.cpp").write_text("#include <X11/Xlib.h>\n#include <X11/Xutil.h>\n#include <halfgrid.hpp>\n")
    assert run("g++", "-std=c++17", "-fsyntax-only", "-Wall", "-I", release / "include", tmp_path / "both.cpp") == ""


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(it) for key, it in value.items() if it is not None}
    return [without_nulls(it) for it in value] if isinstance(value, list) else value


@pytest.fixture(scope="module")
def in_csharp(release, tmp_path_factory):
    """The guide's project, with the package installed, and then with `Sample.cs` as its program."""
    folder = tmp_path_factory.mktemp("csharp")
    said, environment = follow_guide(release, "C#", folder)
    assert not {"bin", "obj"} & {it.name for it in (release / "csharp").iterdir()}, "Unity would import them"
    assert "마을 어귀" in said and re.search("^(Victory|Defeat)$", said, re.MULTILINE)
    shutil.copy(HERE / "Sample.cs", folder / "Game/Program.cs")
    run("dotnet", "build", "Game", "-warnaserror", cwd=folder, env=environment)
    return json.loads(run("dotnet", "run", "--no-build", "--project", "Game", "game.hgpack", cwd=folder, env=environment))


def test_csharp_reads_an_own_table_through_a_generated_type(release, tmp_path):
    follow_guide(release, "C#", tmp_path)
    said, _ = follow_guide(release, "Your own tables in C#", tmp_path)
    assert "Those whom it eats stay on to serve it.\n  Tiger's Whisker, 60%\n  Wild Ginseng, 25%\n" in said


def test_c_and_cpp_take_the_ids_as_constants(release, tmp_path):
    run(release / "bin/halfgrid", "build", release / "sample", "-o", "game.hgpack", "--ids", "ids.h", "--ids", "ids.hpp", cwd=tmp_path)
    (tmp_path / "a.c").write_text('#include "ids.h"\nconst char *id = HG_ID_ENCOUNTERS_ID_01_VILLAGE_GATE;\n')
    (tmp_path / "a.cpp").write_text('#include "ids.hpp"\nconst char *id = halfgrid::ids::Bestiary::kEggGhost;\n')
    assert run("g++", "-std=c++17", "-fsyntax-only", "-Wall", "a.cpp", cwd=tmp_path) == run("cc", "-fsyntax-only", "-Wall", "a.c", cwd=tmp_path) == ""


def test_csharp_plays_every_fight_as_the_command_line_does(release, in_csharp, tmp_path):
    assert len(in_csharp["fights"]) == len(list((release / "sample/encounters").iterdir()))
    for fight in in_csharp["fights"].values():
        (tmp_path / "save.json").write_text(fight["save"])
        played = told(release, "play", "--replay", tmp_path / "save.json", "--language", "ko")
        assert without_nulls(fight["state"]) == without_nulls(state_of(played))
        assert [it.lower() for it in fight["kinds"]] == [it.pop("kind").replace("_", "") for it in played["events"]]
        assert without_nulls(fight["events"]) == without_nulls(played["events"])
        assert json.loads(fight["save"])["plays"] and fight["forecasts"] > 0


def test_csharp_ticks_every_drill_as_the_command_line_does_with_no_garbage(release, in_csharp, tmp_path):
    for id, drill in in_csharp["drills"].items():
        presses = {5: "press", 80: "release"}
        inputs = [{"frame": it, "input": presses[it % 100]} for it in range(drill["frames"]) if it % 100 in presses]
        (tmp_path / "inputs.json").write_text(json.dumps(inputs))
        played = told(release, "drill", "--drill", id, "--inputs", tmp_path / "inputs.json")
        assert drill["events"] == [[it["frame"], it["kind"], it.get("damage", 0)] for it in played["events"]] != []
        assert drill["allocated"] == 0


def test_csharp_runs_the_campaign_and_judges_unlocks_as_the_command_line_does(release, in_csharp, tmp_path):
    campaign = in_csharp["campaigns"]["night_road"]
    (tmp_path / "progress.json").write_text(campaign["progress"])
    assert campaign["kills"] and campaign["state"]["fought"][0]["outcome"] == "victory"
    assert campaign["unlocks"] == told(release, "unlocks", "--progress", tmp_path / "progress.json")["unlocks"]


def test_csharp_has_names_images_and_our_messages(release, in_csharp):
    assert in_csharp["wisp"]["name"] == "도깨비불"
    assert base64.b64decode(in_csharp["image"]) == (release / "sample/art/wisp.png").read_bytes()
    for refusal, wanted in zip(in_csharp["refusals"], ["damaged", "없는 전투", '"a\\', "it costs", "disposed"], strict=True):
        assert wanted in refusal


def test_unity_would_find_a_meta_file_for_each_file_of_the_package():
    package = ROOT / "game/csharp"
    files = [package / "package.json", package / "Runtime", *(package / "Runtime").iterdir()]
    metas = [Path(f"{it}.meta").read_text() for it in files if it.suffix != ".meta"]
    assert len(set(metas)) == len(metas)
