"""The built site, in Chromium."""

import json
import shutil

import pytest
from rig import HALFGRID, run
from site_rig import SITE, Visitor, chromium, first_load_bytes, served

PACK = SITE / "game.hgpack"
BROKEN = """{
  "units": {
    "imp": { "name": "Imp", "hp": 30, "atk": 5, "sped": 90, "intents": ["Stomp"] }
  }
}
"""
# Where things are at 1280×720.

COPY_FAILURE = (1050, 38)
FIRST_CELL = (450, 165)
# And on a phone.
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True}
FIGHT, GO_ON, FIRST_OPTION, DOWNLOAD = (130, 170), (65, 370), (58, 160), (274, 27)
SIDESTEP, SEONBI, RING = (315, 650), (195, 478), (320, 478)


@pytest.fixture(scope="module")
def address():
    with served() as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser, request):
    options = getattr(request, "param", {})
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options) as context:
        yield context


@pytest.fixture
def mod(tmp_path):
    (tmp_path / "imps").mkdir()
    (tmp_path / "imps/halfgrid.json").write_text('{ "package": { "id": "imps", "version": "1.0.0" }, "lints": { "unused": "allow" } }')
    (tmp_path / "imps/units.json").write_text(BROKEN)
    return tmp_path / "imps"


def checked(path, status):
    said = run(HALFGRID, "check", path, "--base", PACK, "--format", "json", status=status)
    found = json.JSONDecoder().raw_decode(said)[0]["diagnostics"]
    return ["{file}:{line}:{column}: {severity}[{code}]: {message}".format(**it) for it in found]


@pytest.mark.parametrize("form", ["zip", "folder", "file"])
def test_a_dropped_mod_has_the_command_lines_problems(context, address, mod, form):
    shutil.make_archive(mod, "zip", mod.parent, "imps")
    shutil.copy(mod / "units.json", mod.parent)
    path = {"zip": mod.with_suffix(".zip"), "folder": mod, "file": mod.parent / "units.json"}[form]
    visitor = Visitor(context, address)
    visitor.drop(path)
    assert visitor.problems() == checked(path, 1) != []
    assert all(it.startswith((address, "data:")) for it in visitor.fetched) and not any("fonts" in it for it in visitor.fetched)
    assert visitor.errors == []


def test_a_picked_mod_is_mended_outlives_a_reload_and_a_closed_tab_and_is_downloaded(context, address, mod):
    visitor = Visitor(context, address)
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Control+o")
    chooser.value.set_files(mod)
    visitor.page.wait_for_timeout(1500)
    assert len(visitor.problems()) == 2
    visitor.command("Apply the Safe Fixes")
    visitor.page.wait_for_timeout(1000)
    visitor.page.reload()
    visitor.wait_for_editor()
    assert visitor.problems() == []
    visitor.page.close()

    visitor = Visitor(context, address)
    assert checked(visitor.download("Download the Project", mod.parent), 0) == []
    pack = visitor.download("Download the Pack", mod.parent)
    assert "imp" in json.loads(run(HALFGRID, "inspect", pack))["units"]


def test_a_second_tab_asks_and_then_has_the_first_ones_unsaved_work(context, address, mod):
    first = Visitor(context, address)
    first.drop(mod)
    first.command("Apply the Safe Fixes")
    second = Visitor(context, address, waits=False)
    second.page.get_by_role("button", name="Work here instead").click()
    second.wait_for_editor()
    assert second.problems() == []
    assert first.page.get_by_text("open in another tab").is_visible()


def test_of_two_tabs_that_load_at_once_only_one_starts(context, address):
    tabs = [context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto(address, wait_until="commit")
    for tab in tabs:
        tab.wait_for_function("() => document.querySelector('main').hidden || !document.querySelector('button').hidden", polling=100)
    assert sorted(tab.get_by_text("open in another tab").is_visible() for tab in tabs) == [False, True]


def test_work_is_found_at_a_new_path_and_without_the_sites_pack(context, address, mod):
    context.add_init_script("navigator.storage.persist = async () => (window.wasAsked = true)")
    visitor = Visitor(context, address)
    visitor.drop(mod)
    assert visitor.page.evaluate("window.wasAsked") and visitor.page.title() == "imps - halfgrid"
    visitor.page.close()
    for has_pack in (True, False):
        if not has_pack:
            context.route("**/game.hgpack", lambda it: it.fulfill(status=500))
        visitor = Visitor(context, address.replace("tools", "upload-2"))
        assert checked(visitor.download("Download the Project", mod.parent), 1) == checked(mod, 1)
        visitor.page.close()


def test_a_number_that_is_being_typed_outlives_a_reload_that_leaves_no_time_to_store_it(context, address, tmp_path):
    visitor = Visitor(context, address)
    visitor.command("New Game")
    visitor.go("Units")
    visitor.click(*FIRST_CELL)
    visitor.page.keyboard.type("777")
    visitor.settle()
    visitor.page.evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new Error('too late'); }; }")
    visitor.page.reload()
    visitor.wait_for_editor()
    assert "777" in run(HALFGRID, "inspect", visitor.download("Download the Pack", tmp_path))


def test_the_menu_pastes_what_it_has_copied(context, address):
    visitor = Visitor(context, address)
    visitor.command("New Game")
    for command in ("Select All Units", "Copy Units", "Paste Units"):
        visitor.command(command)
    visitor.page.wait_for_function("() => document.title.includes('unsaved')", polling=100)


@pytest.mark.parametrize("store", ["full", "refused"])
def test_a_store_that_keeps_nothing_is_told_of_and_the_work_still_gets_out(context, address, mod, store):
    if store == "refused":
        context.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); }")
    else:
        quota = {"origin": address.removesuffix("/studio/tools/"), "quotaSize": 20_000}
        context.new_cdp_session(context.new_page()).send("Storage.overrideQuotaForOrigin", quota)
        (mod / "notes.bin").write_bytes(PACK.read_bytes())
    visitor = Visitor(context, address)
    visitor.drop(mod)
    visitor.click(*COPY_FAILURE)
    assert "can't keep your work" in visitor.copied()
    assert checked(visitor.download("Download the Project", mod.parent), 1) == checked(mod, 1)


@pytest.mark.parametrize("context", [PHONE], indirect=True)
def test_a_campaign_is_played_on_a_phone_across_a_reload_and_ends_up_in_the_report(context, address, tmp_path):
    visitor = Visitor(context, address + "?play=night_road&seed=3")

    def tap(*places):
        for place in places:
            visitor.page.touchscreen.tap(*place)
            visitor.settle()

    def play_to_the_end():
        visitor.press(*["ArrowRight"] * 30)
        visitor.page.wait_for_timeout(3000)
        tap(GO_ON)

    visitor.press("Enter")
    tap(FIGHT, SIDESTEP, SEONBI, RING)
    play_to_the_end()
    visitor.page.reload()
    visitor.wait_for_editor()
    tap(FIRST_OPTION, FIGHT)
    play_to_the_end()
    with visitor.page.expect_download() as coming:
        tap(DOWNLOAD)
    coming.value.save_as(tmp_path / "sent.json")
    battles = json.loads((tmp_path / "sent.json").read_text())["battles"]
    assert len(battles) == 2 and "sidestep" in json.dumps(battles[0]) and visitor.errors == []
    said = run(HALFGRID, "playtest", tmp_path / "sent.json", "--project", PACK)
    assert "People: 1. Battles that were played again and verified: 2." in said and "The Night Road" in said


@pytest.mark.parametrize("context", [{"locale": "ko-KR"}], indirect=True)
def test_korean_gets_its_font_and_is_typed_through_an_input_method(context, address, tmp_path):
    visitor = Visitor(context, address)
    visitor.command("새 모드")
    visitor.command("새 캐릭터")
    session = context.new_cdp_session(visitor.page)
    for steps in (["ㅎ", "해", "핸"], ["녀"]):
        for text in steps:
            session.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
            visitor.settle()
        session.send("Input.insertText", {"text": "해" if steps[0] == "ㅎ" else "녀"})
        visitor.settle()
    visitor.press("Enter")
    assert "해녀" in json.loads(run(HALFGRID, "inspect", visitor.download("팩 내려받기", tmp_path)))["characters"]
    assert sum("Pretendard" in it for it in visitor.fetched) == 2


def test_without_webgl_it_says_so_and_fetches_no_program(context, address):
    context.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    visitor = Visitor(context, address, waits=False)
    visitor.page.get_by_text("draws with WebGL").wait_for()
    assert not any("program" in it for it in visitor.fetched)


def test_the_first_load_is_under_five_megabytes():
    assert first_load_bytes() < 5_000_000


def test_a_workbook_that_is_exported_imports_with_no_change(context, address, game, tmp_path):
    visitor = Visitor(context, address)
    visitor.command("Open the Sample")
    before = (game / "units.json").read_text()
    run(HALFGRID, "import", game, visitor.download("Export", tmp_path))
    assert (game / "units.json").read_text() == before and visitor.errors == []
