"""`python -m windows EXE PREFIX` runs every check in a new folder, and says which failed."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from projects.common import Fault
from windows import command_line, resources, saves, wine
from windows.game import Game


def main() -> None:
    exe, prefix = map(Path, sys.argv[1:])
    checks = (*resources.CHECKS, *command_line.CHECKS, *saves.CHECKS)
    failed = 0
    with wine.running(prefix):
        for check in checks:
            print(check.__name__, flush=True)
            try:
                with TemporaryDirectory() as folder:
                    check(Game(exe, prefix, Path(folder)))
            # A broken file may raise anything, and the other checks should still run.
            except Exception as error:
                failed += 1
                print(f"  FAILED: {error if isinstance(error, Fault) else repr(error)}")
    print(f"{len(checks) - failed} passed, {failed} failed")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
