"""Saves that are raced, killed and damaged. An entry is acknowledged when `scores add` exits 0."""

import json
import random
import signal
import time
from dataclasses import replace
from pathlib import Path

from projects.common import require, same
from windows.game import Game, Ran, finish
from windows.wine import GIVE_UP

WRITERS = 20
KILLS = 100
# A table keeps its best 100, so no more than this go into one.
TABLEFUL = 90
COPIES = ("scores.copy.json", "scores.json")


def writers_at_once_lose_nothing(game: Game) -> None:
    entries: list[tuple[str, int]] = []
    # The first round also races to make the folder.
    for first in range(0, TABLEFUL - WRITERS, WRITERS):
        added = [(f"N{score}", score) for score in range(first, first + WRITERS)]
        writers = [game.start_adding(*entry) for entry in added]
        for ran in [finish(writer) for writer in writers]:
            ran.ok()
        entries += added
        same("the table", game.scores(), entries[::-1])
    print(f"  {len(entries)} entries, by {WRITERS} writers at a time")


def written_at(file: Path) -> int | None:
    try:
        return file.stat().st_mtime_ns
    except FileNotFoundError:
        return None


def add_and_kill(game: Game, name: str, delay: float) -> Ran:
    """Kills the writer some seconds after it first touches the second copy, which a save writes first."""
    files = [game.data / f"{COPIES[0]}.draft", game.data / COPIES[0]]
    before, give_up = [written_at(file) for file in files], time.monotonic() + GIVE_UP
    writer = game.start_adding(name, 1)
    while [written_at(file) for file in files] == before and writer.poll() is None and time.monotonic() < give_up:
        time.sleep(0.0001)
    time.sleep(delay)
    writer.kill()
    return finish(writer)


def kills_in_mid_save_lose_nothing(game: Game) -> None:
    dice, kills, drafts, saves = random.Random(1), 0, 0, 0
    # It lengthens after a kill and shortens after a miss, so it keeps to a save's length on any disk.
    window = 0.005
    while kills < KILLS:
        table, acknowledged = replace(game, data_name=f"table {kills + saves}"), ["FIRST"]
        table.add("FIRST", 1)
        for name in (f"N{number}" for number in range(1, TABLEFUL)):
            ran = add_and_kill(table, name, window * dice.random())
            if ran.code == -signal.SIGKILL:
                kills, window = kills + 1, window * 1.05
                drafts += any(table.data.glob("*.draft"))
            else:
                ran.ok()
                acknowledged.append(name)
                saves, window = saves + 1, window * 0.85
            # The game would mend one copy from the other, so each is read here.
            for copy in COPIES:
                kept = [entry["name"] for entry in json.loads((table.data / copy).read_bytes())["entries"]]
                same(f"{copy} after {name}", [it for it in kept if it in acknowledged], acknowledged)
            if kills == KILLS:
                break
        table.add("LAST", 1)
        same("the table", [it for it, _ in table.scores() if it in (*acknowledged, "LAST")], [*acknowledged, "LAST"])
    require(drafts, "no kill came in the middle of a write")
    print(f"  {kills} kills, {drafts} with a draft on the disk, among {saves} acknowledged saves")


def a_damaged_file_is_mended_and_kept(game: Game) -> None:
    game.add("ACE", 900)
    for copy in COPIES:
        (game.data / copy).write_text('{"vers')
        same("the table", game.scores(), [("ACE", 900)])
        same("what was kept aside", (game.data / f"{copy}.damaged-1").read_text(), '{"vers')


CHECKS = (writers_at_once_lose_nothing, kills_in_mid_save_lose_nothing, a_damaged_file_is_mended_and_kept)
