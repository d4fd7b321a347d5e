"""Run every check, and say which failed."""

import sys

from projects import android, ios
from projects.common import Fault


def main() -> None:
    checks = (*android.CHECKS, *ios.CHECKS)
    failed = 0
    for check in checks:
        try:
            check()
        # A parser may raise anything, and the other checks should still run.
        except Exception as error:
            failed += 1
            print(f"{check.__module__}.{check.__name__}: {error if isinstance(error, Fault) else repr(error)}")
    print(f"{len(checks) - failed} passed, {failed} failed")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
