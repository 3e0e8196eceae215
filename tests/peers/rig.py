"""Where the built programs are, and how the tests run them."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
BUILT = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / os.environ.get("PROFILE", "debug")
HALFGRID = BUILT / "halfgrid"


def run(*command: object, status: int = 0, timeout: int = 300, **options: Any) -> str:
    """The output of a command that must end with `status`. If that is a failure, its errors follow."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=timeout, **options)
    assert done.returncode == status, (done.stdout + done.stderr)[-2000:]
    return done.stdout + done.stderr if status else done.stdout


def window_named(name: str, **options: Any) -> str:
    """Waits for an X window, and gives its id. A search fails if any other window closes while it is being listed."""
    for _ in range(600):
        found = subprocess.run(["xdotool", "search", "--name", name], capture_output=True, text=True, timeout=60, **options)
        if found.returncode == 0:
            return str(found.stdout.split()[0])
        assert not found.stderr or "BadWindow" in found.stderr, found.stderr
        time.sleep(0.5)
    raise TimeoutError(f"no window is named {name}")


def duel(**more: dict[str, Any]) -> str:
    """Content with an encounter `it`, in which two units do nothing. `more` adds tables, or keys to `it`."""
    placements = [{"unit": "post", "side": side, "col": 1, "row": 1} for side in ("ally", "enemy")]
    encounter = {"grid": 3, "placements": placements, **more.pop("it", {})}
    tables = {"lints": {"density": "allow"}, "units": {"post": {"hp": 1}}, "encounters": {"it": encounter}}
    return json.dumps({**tables, **more})
