"""The editor in a real window, with IBus and its Hangul engine."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from rig import BUILT, run, window_named

IBUS = """
gsettings set org.freedesktop.ibus.general preload-engines "['hangul']"
gsettings set org.freedesktop.ibus.engine.hangul initial-input-mode hangul
openbox &
ibus-daemon --xim --panel=disable &
until ibus engine hangul 2>/dev/null || [ "$(ibus engine 2>/dev/null)" = hangul ]; do sleep 0.3; done
sleep 1
exec "$@"
"""
# On the usual Korean keyboard.
BUL, KKOT, KEUN, DOKKAEBIBUL_INITIALS = "qnf", "Rhc", "zms", "eRqq"
# Where things are on the Wisp's page and in the table of units.
KOREAN_NAME, ENGLISH_NAME, CELL = "800 192", "520 192", "620 195"


class Window:
    def __init__(self, game, environment):
        self.game, self.environment = game, environment

    def settle(self):
        """Waits until the editor has not drawn for 0.25 s. Without a graphics card, it is slower than the keys."""
        stat = Path(f"/proc/{self.pid}/task/{self.pid}/schedstat")
        # Looks often, since a slower beat can keep step with the blinking cursor and never see the pause between blinks.
        time_used = []
        for _ in range(800):
            time_used.append(stat.read_text().split()[0])
            if time_used.count(time_used[-1]) > 10:
                return
            time.sleep(0.025)
        pytest.fail("the editor never stops drawing")

    def do(self, *actions):
        for action in actions:
            run("xdotool", *action.split(), "sleep", 0.1, env=self.environment)
            self.settle()

    def type(self, keys):
        self.do(*[f"key {'space' if key == ' ' else key}" for key in keys])

    def click(self, where):
        self.do(f"mousemove --window {self.id} {where}", "mousedown 1", "mouseup 1")

    def go(self, keys):
        self.do("key ctrl+p")
        self.type(keys)
        self.do("key Return")

    def saved_names(self):
        self.do("key ctrl+s", "sleep 0.5")
        return {id: it["name"] for id, it in json.loads((self.game / "units.json").read_text())["units"].items()}

    def unsaved(self):
        time.sleep(1.5)
        return "".join(it.read_text() for it in self.game.parent.glob("*/recovery/*.json"))


@pytest.fixture
def window(game):
    (game / "expectations.json").unlink()
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE, text=True)
    home = str(game.parent)
    environment = {
        "PATH": os.environ["PATH"], "DISPLAY": f":{server.stdout.readline().strip()}", "HOME": home, "XDG_DATA_HOME": home,
        "LANG": "C.UTF-8", "LANGUAGE": "ko", "XMODIFIERS": "@im=ibus",
    }  # fmt: skip
    command = ["dbus-run-session", "sh", "-c", IBUS, "sh", BUILT / "halfgrid-editor", game]
    session = subprocess.Popen(command, env=environment, start_new_session=True)
    try:
        window = Window(game, environment)
        window.id = window_named("neon-folklore", env=environment)
        window.pid = run("xdotool", "getwindowpid", window.id, env=environment).strip()
        window.do(f"windowactivate --sync {window.id}", "sleep 2")
        yield window
    finally:
        if os.environ.get("SCREENSHOT"):
            run("import", "-window", "root", os.environ["SCREENSHOT"], env=environment)
        os.killpg(session.pid, signal.SIGKILL)
        session.wait()
        server.terminate()
        server.wait()


def test_a_syllable_under_composition_is_kept_once_however_the_typing_ends(window):
    window.go(DOKKAEBIBUL_INITIALS)
    endings = {"": [], "Return": ["key Return"], "Tab": ["key Tab"], "click": [f"mousemove --window {window.id} {ENGLISH_NAME}", "click 1"]}
    for (ending, actions), (keys, word) in zip(endings.items(), [(BUL + KKOT, "불꽃"), (KKOT + BUL, "꽃불")] * 2):
        window.click(KOREAN_NAME)
        window.do("key ctrl+a")
        window.type(keys)
        assert word in window.unsaved(), ending
        window.do(*actions)
        assert window.saved_names()["wisp"] == {"en": "Wisp", "ko": word}, ending


def test_one_word_is_one_undo_step(window):
    window.go(DOKKAEBIBUL_INITIALS)
    window.click(KOREAN_NAME)
    window.do("key ctrl+a")
    window.type(f"{KEUN} {BUL}{KKOT}")
    assert "큰 불꽃" in window.unsaved()
    window.do("key ctrl+z")
    assert window.saved_names()["wisp"]["ko"] == "큰 "


def test_typing_on_a_cell_loses_no_letter(window):
    window.go("dbslt")  # 유닛
    window.click(CELL)
    window.type(BUL + KKOT)
    window.do("key Return")
    assert [it["ko"] for it in window.saved_names().values()].count("불꽃") == 1


def test_with_no_korean_font_it_says_which_to_install(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    (tmp_path / "steps.txt").write_text("see Open the sample\npause 1\n")
    environment = {**os.environ, "HOME": str(tmp_path), "LANGUAGE": "ko", "FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    said = run("xvfb-run", "-a", BUILT / "examples/pictures", tmp_path / "steps.txt", tmp_path, status=1, env=environment)
    assert "apt install fonts-nanum" in said
