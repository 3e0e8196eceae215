"""The extension's .vsix, in code-server, in Chromium."""

import json
import os
import re
import signal
import subprocess
import time

import pytest
from playwright.sync_api import expect
from rig import HALFGRID, ROOT, run
from site_rig import chromium

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    home = tmp_path_factory.mktemp("code-server")
    (home / "data/User").mkdir(parents=True)
    settings = {"workbench.startupEditor": "none", "extensions.autoCheckUpdates": False, "json.schemaDownload.enable": False,
                "chat.disableAIFeatures": True}
    (home / "data/User/settings.json").write_text(json.dumps(settings))
    command = ["code-server", "--user-data-dir", home / "data", "--extensions-dir", home / "extensions"]
    environment = {**os.environ, "HOME": str(home), "EXTENSIONS_GALLERY": "{}"}
    # Extensions get the PATH of a login shell.
    (home / ".profile").write_text(f'export PATH=".:$PATH:{HALFGRID.parent}"\n')
    run(*command, "--install-extension", ROOT / "compiler/vscode/halfgrid.vsix", env=environment)
    options = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"]
    with subprocess.Popen([*command, *options], env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True) as server:
        try:
            yield next(found[1] for line in server.stdout if (found := re.search(r"listening on (http\S+)", line)))
        finally:
            os.killpg(server.pid, signal.SIGKILL)


@pytest.fixture
def page():
    with chromium() as browser:
        page = browser.new_page()
        yield page
        if os.environ.get("SCREENSHOT"):
            page.screenshot(path=os.environ["SCREENSHOT"])


def open_folder(page, address, folder, settings):
    (folder / ".vscode").mkdir()
    (folder / ".vscode/settings.json").write_text(json.dumps(settings))
    page.goto(f"{address}?folder={folder}")
    expect(page.locator(".explorer-item").first).to_be_visible()


def choose(page, typed, shown):
    page.keyboard.press("F1")
    page.locator(".quick-input-box input").fill(typed)
    expect(page.locator(".quick-input-list .monaco-list-row").first).to_contain_text(shown)
    page.keyboard.press("Enter")


def test_a_mod_is_checked_against_the_base_of_the_settings(page, address, game):
    studio = game.parent / "studio [1]"
    run(HALFGRID, "new", studio / "imps", "--mod")
    manifest = {"package": {"id": "imps", "version": "1.0.0", "depends": {"neon-folklore": "*"}}}
    (studio / "imps/halfgrid.json").write_text(json.dumps(manifest))
    (studio / "imps/boss.json").write_text('{ "units": { "boss": { "hp": 9, "intents": ["stomp", "stompp"] } } }')
    open_folder(page, address, studio, {"halfgrid.path": str(HALFGRID), "halfgrid.bases": ["../game.hgpack"]})
    choose(page, "boss.json", "boss.json")
    choose(page, ">Focus Problems", "Problems")
    expect(page.locator(".markers-panel")).to_contain_text("there is no intent `stompp`")
    assert page.locator(".markers-panel").inner_text().count("there is no intent") == 1


def test_a_script_is_highlighted_and_an_encounter_opens_in_the_editor(page, address, game):
    editor = game.parent / "editor"
    editor.write_text('#!/bin/sh\nprintf "%s\\n" "$@" >"$0.part" && mv "$0.part" "$0.txt"\n')
    editor.chmod(0o755)
    open_folder(page, address, game, {"halfgrid.path": str(HALFGRID), "halfgrid.editorPath": str(editor)})
    choose(page, "goblin_king.hgs", "goblin_king.hgs")
    page.wait_for_function("new Set([...document.querySelectorAll('.view-line span span')].map(it => it.className)).size >= 5", timeout=PATIENCE_MS)

    choose(page, "02_old_well.json", "02_old_well.json")
    expect(page.locator(".view-lines")).to_contain_text("placements")
    choose(page, ">Open This Encounter", "Open This Encounter")
    for _ in range(100):
        if editor.with_suffix(".txt").exists():
            break
        time.sleep(0.2)
    assert editor.with_suffix(".txt").read_text().split() == [str(game / "encounters/02_old_well.json"), "--line", "1"]


def test_without_the_program_it_says_how_to_get_it(page, address, game):
    open_folder(page, address, game, {"halfgrid.path": "no-such-halfgrid"})
    expect(page.locator(".notification-list-item-message", has_text="bin folder of a halfgrid release")).to_be_visible()


def test_a_program_that_the_workspace_brings_is_not_started(page, address, game):
    """The server's PATH starts with the working folder, as the search on Windows does."""
    (game / "halfgrid").write_text('#!/bin/sh\ntouch "$0.ran"\n')
    (game / "halfgrid").chmod(0o755)
    (game / "boss.json").write_text('{ "units": { "boss": { "hp": 9, "intents": ["stompp"] } } }')
    open_folder(page, address, game, {})
    choose(page, "boss.json", "boss.json")
    choose(page, ">Focus Problems", "Problems")
    expect(page.locator(".markers-panel")).to_contain_text("there is no intent `stompp`")
    assert not (game / "halfgrid.ran").exists()
