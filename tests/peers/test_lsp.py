"""The language server, as Neovim's client uses it and as the protocol's text requires."""

import json
import os
import re
import subprocess

from rig import HALFGRID, HERE, run


def converse(*messages):
    """The exit status, and what the server sent, by id or else by method."""
    opening = [{"id": 0, "method": "initialize", "params": {"capabilities": {}}}, {"method": "initialized"}]
    bodies = [json.dumps({"jsonrpc": "2.0", **it}) for it in [*opening, *messages, {"method": "exit"}]]
    sent = "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies)
    done = subprocess.run([HALFGRID, "lsp"], input=sent.encode(), capture_output=True, timeout=120)
    replies = map(json.loads, re.split(rb"Content-Length: \d+\r\n\r\n", done.stdout)[1:])
    return done.returncode, {it.get("id", it.get("method")): it for it in replies}


def test_neovim_gets_problems_completion_and_edits(game):
    environment = {**os.environ, "HALFGRID": str(HALFGRID)}
    run("nvim", "--headless", "--clean", "-n", "-S", HERE / "client.lua", cwd=game, env=environment)
    assert "#2#light" in (game / "scripts/goblin_king.hgs").read_text()


def test_the_life_cycle():
    assert converse()[0] == 1
    status, replies = converse(*({"id": it, "method": it} for it in ("$/unknown", "shutdown", "textDocument/hover")))
    assert status == 0 and replies["shutdown"]["result"] is None
    assert [replies[it]["error"]["code"] for it in ("$/unknown", "textDocument/hover")] == [-32601, -32600]


def test_positions_count_utf16_and_each_kind_of_line_end(game):
    text = '{\r"units":\r\n{\n"imp": { "name": "😀", "hp": 1, "extends": "wsip" } } }'
    document = {"uri": (game / "한 imp.json").as_uri(), "text": text}
    _, replies = converse({"method": "textDocument/didOpen", "params": {"textDocument": document}})
    told = replies["textDocument/publishDiagnostics"]["params"]
    assert told["uri"] == document["uri"]
    assert told["diagnostics"][0]["range"]["start"] == {"line": 3, "character": text.split("\n")[-1].index('"wsip') + 1}
