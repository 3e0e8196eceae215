"""Users' text stays text, as other people's parsers read each report."""

import json
import re
import unicodedata
from urllib.parse import unquote

import cmarkgfm
import html5lib
import jsonschema
import pytest
from rig import HALFGRID, HERE, run

MARKUP = "<img src=x onerror='f()'> &amp; [a](b) ![c](d) **e** `f` | g ~~h~~ www.example.com {0} \\ 100% ]]>"
ACTIVE = "\x1b[2J\x9b2J\x07\u202e\r\n::error::injected"
FILE = "a,b: 100% [c] #.json"


@pytest.fixture
def broken(tmp_path):
    (tmp_path / "halfgrid.json").write_text("{}")
    unit = {"hp": 1, MARKUP[:40]: 1, MARKUP[40:80]: 1, MARKUP[80:]: 1, ACTIVE: 1}
    (tmp_path / FILE).write_text(json.dumps({"units": {"u": unit}}, ensure_ascii=False))
    (tmp_path / f"{ACTIVE}.json").write_text(ACTIVE)
    return tmp_path


def check(folder, form):
    return run(HALFGRID, "check", "--format", form, cwd=folder, status=1)


def sentences(folder):
    return [it["message"] for it in json.loads(check(folder, "json"))["diagnostics"]]


def tags(page):
    return {node.tag for node in html5lib.parse(page, namespaceHTMLElements=False).iter()}


def text(page):
    return "".join(html5lib.parse(page).itertext())


def is_inert(output):
    return all(c == "\n" or unicodedata.category(c) not in ("Cc", "Cf") for c in output)


def test_terminal(broken):
    told = check(broken, "human")
    assert is_inert(told) and MARKUP[:40] in told and "\n::error" not in told


def test_github_annotations(broken):
    lines = check(broken, "github").splitlines()
    commands = [re.fullmatch(r"::error ([^:]*)::(.*)", line).groups() for line in lines]
    assert len(commands) == len(sentences(broken)) and is_inert("".join(lines))
    for (keys, message), sentence in zip(commands, sentences(broken)):
        assert unquote(message).startswith(sentence.replace("\u202e", "\ufffd")) and len(keys.split(",")) == 6
    assert unquote(commands[-1][0].split(",")[0]) == f"file={FILE}"


def test_sarif_fits_its_schema_and_holds_no_link_or_placeholder(broken):
    (broken / "twice.json").write_text('{ "units": { "u": { "hp": 1 } } }')
    log = json.loads(check(broken, "sarif"))
    schema = HERE / "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"
    jsonschema.validate(log, json.loads(schema.read_text()))
    results = log["runs"][0]["results"]
    assert any(it["relatedLocations"] for it in results)
    assert FILE in {unquote(it["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]) for it in results}
    escapes = re.compile(r"\\[][\\]|\{\{|\}\}")
    for result, sentence in zip(results, sentences(broken), strict=True):
        assert not set(escapes.sub("", result["message"]["text"])) & set("[]{}\\")
        assert escapes.sub(lambda found: found[0][1], result["message"]["text"]).startswith(sentence)


def test_markdown(game):
    characters = game / "characters.json"
    characters.write_text(characters.read_text().replace('"Exorcist"', json.dumps(MARKUP + ACTIVE)))
    for command in (["balance", "--format=markdown"], ["diff", "../game.hgpack", "."]):
        markdown = run(HALFGRID, *command, cwd=game)
        page = cmarkgfm.github_flavored_markdown_to_html(markdown, cmarkgfm.Options.CMARK_OPT_UNSAFE)
        assert MARKUP in text(page).replace("\\\\", "\\") and is_inert(markdown)
        assert not tags(page) & {"a", "img", "code", "del"}


def test_html(game):
    """An id can't hold markup, but the shard of a run on another machine can."""
    shard = run(HALFGRID, "sim", "--encounter=01_village_gate", "--battles=2", "--shard=1/1", "--format=json", cwd=game)
    (game.parent / "clean.json").write_text(shard)
    (game.parent / "marked.json").write_text(re.sub('"(01_village_gate|wisp|e1)"', lambda _: json.dumps(MARKUP), shard))
    clean, marked = (run(HALFGRID, "merge", f"../{it}.json", "--format=html", cwd=game) for it in ("clean", "marked"))
    assert tags(marked) == tags(clean) and text(marked).count(MARKUP) >= 5


def test_a_sheets_cell_starts_no_line_of_a_log(game):
    (game.parent / "units.csv").write_text(f'id,hp\n"{ACTIVE}",1\n')
    told = run(HALFGRID, "import", ".", "../units.csv", cwd=game, status=1)
    assert is_inert(told) and "injected" in told and all(line.startswith("error: ") for line in told.splitlines())
