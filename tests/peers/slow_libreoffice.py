"""An exported workbook, opened, changed and saved by LibreOffice. `.ci/slow` runs it."""

import json

from rig import HALFGRID, HERE, run


def type_into(workbook, *cells):
    """Each cell is an id, a key and what is typed. Gives what LibreOffice tells of the sheet."""
    # Debian's own Python is the one that has LibreOffice's bindings.
    return json.loads(run("/usr/bin/python3", HERE / "type_in_calc.py", workbook, json.dumps(cells)))


def test_typed_cells_come_back_and_a_colleagues_edit_stays(game):
    book = game.parent / "all.xlsx"
    run(HALFGRID, "export", game, "-o", book)
    typed = [("hp", "=70+5"), ("dodge", "15%"), ("name.ko", "도깨비불 1-2"), ("intents", "hunt, press_on")]
    seen = type_into(book, *(("wisp", key, text) for key, text in typed))
    assert seen["notes"]["hp"] == "Hit points at size 1x1." and "intents" in seen["drop_downs"]

    units = game / "units.json"
    units.write_text(units.read_text().replace('"atk": 9,', '"atk": 11,', 1))
    listed = run(HALFGRID, "import", game, book)
    assert len(listed.splitlines()) == len(typed) + 2, listed
    wisp = json.loads(run(HALFGRID, "inspect", game))["units"]["wisp"]
    assert (wisp["hp"], wisp["dodge"], wisp["atk"]) == (75, 15, 11)
    assert (wisp["name"]["ko"], wisp["intents"]) == ("도깨비불 1-2", ["hunt", "press_on"])


def test_what_libreoffice_makes_of_a_slip_is_refused(game):
    book = game.parent / "units.xlsx"
    run(HALFGRID, "export", game, "--table", "units", "-o", book)
    type_into(book, ("wisp", "hp", "1/2/2026"), ("wisp", "atk", "=1/0"))
    told = run(HALFGRID, "import", game, book, status=1)
    assert "date" in told and "#DIV/0!" in told
