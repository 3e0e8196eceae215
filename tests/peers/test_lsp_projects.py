"""The language server stays current with projects, their bases and their mods."""

import json
import shutil

import pytest
from lsp_client import Client

RAT = '{ "units": { "rat": { "extends": "imp" } } }'


def project(folder, id, depends=(), **tables):
    folder.mkdir()
    package = {"id": id, "version": "1.0.0", "depends": {it: "^1" for it in depends}}
    (folder / "halfgrid.json").write_text(json.dumps({"package": package, "lints": {"unused": "allow"}, **tables}))
    return folder


@pytest.fixture
def base(tmp_path):
    folder = project(tmp_path / "base", "game")
    (folder / "data").mkdir()
    (folder / "data/units.json").write_text('{ "units": { "imp": { "hp": 1 } } }')
    (folder / "rat.json").write_text(RAT)
    return folder


@pytest.fixture
def mod(tmp_path):
    return project(tmp_path / "mod", "extra", ["game"], units={"bat": {"extends": "imp"}})


def test_a_mod_on_top_is_checked(base, tmp_path):
    broken = project(tmp_path / "broken", "broken", ["game"], patch={"units": {"imp": {"hp": 0}}})
    with Client("--mod", broken) as client:
        client.open(base / "rat.json")
        assert client.problems[(broken / "halfgrid.json").as_uri()] == ["schema"]


def test_a_base_goes_only_with_projects_that_depend_on_it(base, mod, tmp_path):
    other = project(tmp_path / "other", "other", units={"imp": {"hp": 2}})
    with Client("--base", base) as client:
        for folder in (mod, other, base):
            client.open(folder / "halfgrid.json")
        assert client.codes() == [] and client.shown == []


def test_a_missing_base_is_told(mod, tmp_path):
    with Client("--base", tmp_path / "gone.hgpack") as client:
        client.open(mod / "halfgrid.json")
        assert "gone.hgpack" in client.shown[0] and client.codes() == ["missing-dependency"]


def test_a_mod_follows_what_is_typed_in_its_base(base, mod):
    with Client("--base", base) as client:
        client.open(mod / "halfgrid.json")
        client.open(base / "data/units.json", '{ "units": {} }')
        assert client.problems[(mod / "halfgrid.json").as_uri()] == ["unknown-reference"]


def test_a_renamed_folder_with_an_open_file_leaves_no_duplicate(base):
    with Client() as client:
        client.open(base / "data/units.json")
        (base / "data").rename(base / "moved")
        (base / "later.json").write_text("{ oops")
        client.wait_until(lambda: client.codes() == ["syntax"])


def test_a_replaced_project_is_still_watched(base, tmp_path):
    with Client() as client:
        client.open(base / "rat.json")
        shutil.copytree(base.rename(tmp_path / "old"), base)
        for text, codes in (("{ oops", ["syntax"]), ("{}", [])):
            (base / "later.json").write_text(text)
            client.wait_until(lambda: client.codes() == codes)


def test_a_project_behind_a_link_is_answered_by_that_link(base, tmp_path):
    link = tmp_path / "link"
    link.symlink_to(base)
    with Client() as client:
        client.open(link / "rat.json")
        place = {"textDocument": {"uri": (link / "rat.json").as_uri()}, "position": {"line": 0, "character": RAT.index("imp")}}
        assert client.ask("textDocument/definition", **place)["uri"] == (link / "data/units.json").as_uri()


def test_only_the_kinds_of_action_that_are_asked_for(base):
    whole = {"start": {"line": 0, "character": 0}, "end": {"line": 1, "character": 0}}
    with Client() as client:
        client.open(base / "rat.json", RAT.replace("imp", "ipm"))
        for only, count in ((["quickfix"], 1), (["source.organizeImports"], 0)):
            document = {"uri": (base / "rat.json").as_uri()}
            assert len(client.ask("textDocument/codeAction", textDocument=document, range=whole, context={"only": only})) == count


def test_half_a_surrogate_pair_is_one_more_character(base):
    with Client() as client:
        client.open(base / "rat.json", '{ "units": { "rat": { "name": "\ud83d", "hp": 0 } } }')
        assert client.codes() == ["schema"]
