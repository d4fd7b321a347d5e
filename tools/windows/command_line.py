"""The commands that need no GPU, and their exit codes."""

import json
import shutil
from dataclasses import replace

from projects.common import ROOT, VERSION, require, same
from windows.game import Game
from windows.wine import windows_path

FIXTURES = ROOT / "tests/fixtures"


def help_names_every_command(game: Game) -> None:
    listed = {
        line.split()[0] for line in game.run("--help").ok().splitlines() if line.startswith("  ") and line.strip()
    }
    missing = {"play", "capture", "simulate", "scenario", "replay", "check", "scores"} - listed
    require(not missing, f"the help lacks {sorted(missing)}")
    same("the version", game.run("--version").ok().strip(), f"red-ink {VERSION}")


def bad_input_exits_2(game: Game) -> None:
    game.run("--dance").refused(2, "--dance")
    game.run("simulate", "--level", "moon").refused(2, "--level", "moon")
    game.run("replay", "missing.json").refused(2, "missing.json")
    (game.folder / "other.json").write_text("[1, 2]")
    game.run("scores", "import", "other.json").refused(2, "other.json", "line 1")


def a_save_that_fails_exits_1(game: Game) -> None:
    game.data.write_text("a file where the folder should be")
    game.run("scores", "add", "--name", "ACE", "--score", "1").refused(1, game.data.name)


def check_passes_the_game_and_finds_a_mods_fault(game: Game) -> None:
    game.run("check").ok()
    level = game.folder / "my möd/levels/encore.ron"
    level.parent.mkdir(parents=True)
    text = (FIXTURES / "mod-v1/levels/encore.ron").read_text()
    level.write_text(text, newline="\r\n")
    game.run("check", "my möd").ok()
    level.write_text(text.replace("count: 8", "count: many"), newline="\r\n")
    game.run("check", "my möd").refused(2, "encore.ron")


def a_recorded_run_replays_and_an_edited_one_exits_1(game: Game) -> None:
    file = game.folder / "my rün.json"
    report = game.run("simulate", "--bot", "expert", "--max-seconds", "40", "--record", file).json()
    require(report["kills"] > 0, f"the bot killed nothing: {report}")
    same("the replay's report", game.run("replay", file).json(), report)
    recorded = json.loads(file.read_bytes())
    recorded["setup"]["seed"] += 1
    file.write_text(json.dumps(recorded))
    game.run("replay", file).refused(1, "did not end as recorded")


def every_released_replay_ends_as_recorded(game: Game) -> None:
    played = 0
    for file in sorted(FIXTURES.rglob("*.json")):
        recorded = json.loads(file.read_bytes())
        if "commands" in recorded:
            mod = ("--mod", file.parent) if file.parent.name.startswith("mod-") else ()
            report = game.run("replay", file, *mod).json()
            same(f"the end of {file.name}", report["state_hash"], recorded["report"]["state_hash"])
            played += 1
    require(played, "there is no replay among the fixtures")
    print(f"  {played} replays")


def scores_keep_any_name_in_any_folder(game: Game) -> None:
    same("the path", game.run("scores", "path").ok().strip(), windows_path(game.data / "scores.json"))
    entries = [("Zoë 张伟", 2**64 - 1), ('"O\'Hara" \\', 500), ("مريم %OS%", 7)]
    for name, score in reversed(entries):
        game.add(name, score)
    same("the table", game.scores(), entries)
    listed = game.run("scores", "list").ok()
    require(all(name in listed for name, _ in entries), f"a name is missing from {listed}")


def an_export_replaces_the_last_and_imports_once(game: Game) -> None:
    other, carried = replace(game, data_name="other"), game.folder / "für später.json"
    other.add("THERE", 15)
    for name, score in (("FIRST", 10), ("SECOND", 20)):
        game.add(name, score)
        game.run("scores", "export", carried).ok()
    for _ in range(2):
        other.run("scores", "import", carried.name).ok()
        same("the merged table", other.scores(), [("SECOND", 20), ("THERE", 15), ("FIRST", 10)])


def with_no_flag_scores_go_in_appdata(game: Game) -> None:
    (roaming,) = game.prefix.glob("drive_c/users/*/AppData/Roaming")
    shutil.rmtree(roaming / "Red Ink", ignore_errors=True)
    game, file = replace(game, data_name=None), roaming / "Red Ink/data/scores.json"
    wanted = "C:\\" + "\\".join(file.relative_to(game.prefix / "drive_c").parts)
    same("the path", game.run("scores", "path").ok().strip(), wanted)
    game.add("ACE", 900)
    same("the saved names", [entry["name"] for entry in json.loads(file.read_bytes())["entries"]], ["ACE"])


CHECKS = (
    help_names_every_command,
    bad_input_exits_2,
    a_save_that_fails_exits_1,
    check_passes_the_game_and_finds_a_mods_fault,
    a_recorded_run_replays_and_an_edited_one_exits_1,
    every_released_replay_ends_as_recorded,
    scores_keep_any_name_in_any_folder,
    an_export_replaces_the_last_and_imports_once,
    with_no_flag_scores_go_in_appdata,
)
