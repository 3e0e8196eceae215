"""Times `halfgrid check` and Sourcemeta's validator on 100,000 rows of an own table: race_rows.py VALIDATOR.

VALIDATOR is the program `jsonschema`, without npm's wrapper. It needs a release build.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from rig import BUILT

ROWS, RUNS = 100_000, 10
ENTRY: dict[str, Any] = {"item": {"type": "string", "x-reference": "items"}, "weight": {"type": "integer", "minimum": 1}}
COLUMNS: dict[str, Any] = {
    "rarity": {"enum": ["common", "rare", "epic"]},
    "exp": {"type": "integer", "minimum": 0},
    "code": {"type": "string", "pattern": "^[A-Z]{2}[0-9]+$"},
    "entries": {"type": "array", "items": {"type": "object", "properties": ENTRY, "required": ["item"], "additionalProperties": False}},
}
ROW = {"type": "object", "properties": COLUMNS, "required": ["rarity"], "additionalProperties": False}


def row(number: int) -> dict[str, Any]:
    entries = [{"item": f"item{(number + at) % 500}", "weight": 1 + at} for at in range(1 + number % 3)]
    return {"rarity": COLUMNS["rarity"]["enum"][number % 3], "exp": number, "code": f"DR{number}", "entries": entries}


def seconds(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


for files in (1, 100):
    with tempfile.TemporaryDirectory() as scratch:
        game, schema = Path(scratch) / "game", Path(scratch) / "schema.json"
        (game / "rows").mkdir(parents=True)
        items: dict[str, Any] = {f"item{number}": {} for number in range(500)}
        (game / "halfgrid.json").write_text(json.dumps({"tables": {"drops": {"schema": ROW}}, "items": items}))
        for part in range(files):
            rows = {f"drop{number}": row(number) for number in range(part, ROWS, files)}
            (game / f"rows/{part}.json").write_text(json.dumps({"drops": rows}, indent=2))
        table = {"type": "object", "additionalProperties": ROW}
        schema.write_text(json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", "properties": {"drops": table}}))
        ours = min(seconds(BUILT.with_name("release") / "halfgrid", "check", game) for _ in range(RUNS))
        theirs = min(seconds(sys.argv[1], "validate", "--fast", schema, game / "rows") for _ in range(RUNS))
        print(f"{files} files: halfgrid {ours:.2f} s, Sourcemeta {theirs:.2f} s")
