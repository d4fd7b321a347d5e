"""The exe, run from a folder of its own with a data folder of its own."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from projects.common import require
from windows.wine import GIVE_UP, environment, windows_path


@dataclass
class Ran:
    code: int
    out: str
    err: str

    def ok(self) -> str:
        require(self.code == 0, f"it failed: {self}")
        return self.out

    def json(self) -> Any:  # noqa: ANN401
        return json.loads(self.ok())

    def refused(self, code: int, *pieces: str) -> None:
        require(self.code == code and all(it in self.err for it in pieces), f"{self} is not {code} with {pieces}")


def finish(process: subprocess.Popen[str]) -> Ran:
    try:
        out, err = process.communicate(timeout=GIVE_UP)
    finally:
        process.kill()
    require("panicked" not in err, err)
    return Ran(process.returncode, out, err)


@dataclass
class Game:
    exe: Path
    prefix: Path
    folder: Path
    # Within `folder`. With None, the game chooses.
    data_name: str | None = "Zoë's saves 张伟"

    @property
    def data(self) -> Path:
        assert self.data_name
        return self.folder / self.data_name

    def start(self, *arguments: str | Path) -> subprocess.Popen[str]:
        line = [*arguments, "--data-dir", self.data] if self.data_name else arguments
        return subprocess.Popen(
            ["wine", self.exe, *(windows_path(it) if isinstance(it, Path) else it for it in line)],
            cwd=self.folder,
            env=environment(self.prefix),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def run(self, *arguments: str | Path) -> Ran:
        return finish(self.start(*arguments))

    def start_adding(self, name: str, score: int) -> subprocess.Popen[str]:
        return self.start("scores", "add", "--name", name, "--score", str(score))

    def add(self, name: str, score: int) -> None:
        finish(self.start_adding(name, score)).ok()

    def scores(self) -> list[tuple[str, int]]:
        return [(row["name"], row["score"]) for row in self.run("scores", "list", "--json").json()]
