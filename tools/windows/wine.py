"""A Wine of the tests' own, with no display."""

import fcntl
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from projects.common import require

# Seconds. Only a hang takes this long.
GIVE_UP = 600
SERVER_STARTS_IN = 30


def environment(prefix: Path) -> dict[str, str]:
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(prefix),
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all,err+module",
        # Wine would offer to download Mono and Gecko, and would write menu entries.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    }


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def supply_process_prng(prefix: Path) -> None:
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        source = Path(__file__).with_name("process_prng.c")
        subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", "-o", library, source], check=True)


def is_up(env: dict[str, str]) -> bool:
    """Signal 0 only asks."""
    return subprocess.run(["wineserver", "--kill=0"], env=env).returncode == 0


@contextmanager
def running(prefix: Path) -> Iterator[None]:
    """Keeps one server up, so that no command waits for Wine to boot. Runs that share a prefix take turns."""
    prefix.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("w") as lock, prefix.with_suffix(".log").open("w") as log:
        fcntl.flock(lock, fcntl.LOCK_EX)
        env = environment(prefix)
        # Debian's Wine picks a folder for its socket when it first meets a prefix, and two at once would pick two.
        is_up(env)
        with subprocess.Popen(["wineserver", "--foreground", "--persistent"], env=env, stderr=log) as server:
            try:
                # Before it is up, Wine would start a server of its own.
                give_up = time.monotonic() + SERVER_STARTS_IN
                while not is_up(env):
                    require(server.poll() is None and time.monotonic() < give_up, f"no wineserver: see {log.name}")
                    time.sleep(0.05)
                subprocess.run(["wine", "wineboot"], env=env, stdout=log, stderr=log, check=True, timeout=GIVE_UP)
                supply_process_prng(prefix)
                yield
            finally:
                # This signal makes it end its Windows processes too.
                server.send_signal(signal.SIGINT)
