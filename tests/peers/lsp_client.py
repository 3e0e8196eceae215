"""A client that talks to the language server one message at a time."""

import json
import queue
import subprocess
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rig import HALFGRID

PATIENCE_SECONDS = 60
Message = dict[str, Any]


class Client:
    def __init__(self, *options: object, program: Path = HALFGRID, runner: tuple[str, ...] = ()) -> None:
        self.server = subprocess.Popen([*runner, program, "lsp", *map(str, options)], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.inbox: queue.Queue[Message] = queue.Queue()
        self.problems: dict[str, list[str]] = {}
        self.shown: list[str] = []
        threading.Thread(target=self.listen, daemon=True).start()
        self.ask("initialize", capabilities={})

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.server.kill()
        self.server.wait()

    def listen(self) -> None:
        assert self.server.stdout
        while header := self.server.stdout.readline():
            self.server.stdout.readline()
            self.inbox.put(json.loads(self.server.stdout.read(int(header.split(b":")[1]))))

    def send(self, **message: Any) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> Message:
        message = self.inbox.get(timeout=PATIENCE_SECONDS)
        if message.get("method") == "textDocument/publishDiagnostics":
            self.problems[message["params"]["uri"]] = [it["code"] for it in message["params"]["diagnostics"]]
        if message.get("method") == "window/showMessage":
            self.shown.append(message["params"]["message"])
        return message

    def ask(self, method: str, **params: Any) -> Any:
        self.send(id=1, method=method, params=params)
        while "id" not in (message := self.receive()):
            pass
        return message.get("result")

    def open(self, path: Path, text: str | None = None) -> None:
        """Returns once the server has said all that it has to say of this."""
        document = {"uri": path.as_uri(), "text": path.read_text() if text is None else text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})
        self.ask("$/anything")

    def codes(self) -> list[str]:
        return sorted(code for codes in self.problems.values() for code in codes)

    def wait_until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self.receive()
