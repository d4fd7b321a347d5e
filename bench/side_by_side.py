"""Runs Red Ink's horde and then the stock one, each in a window, and measures both from outside in the same way.

Frames and draws are counted in the driver, by Mesa's overlay layer. CPU time is the kernel's, for each thread.
The browser's figures, the waits and the gauge's are printed with them.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCRIPTS = Path(__file__).parent / "browser"
ZOMBIES = 1000
WIDTH, HEIGHT = 640, 296
# Frames that are left out once the horde is on the screen, and frames that are then measured.
WARM, MEASURED = 8, 20
GIVE_UP = 900  # seconds


def own_seconds(pid: int) -> float:
    """Of the main thread and Bevy's task pools. The rest are the software rasteriser's, and the sound's."""
    nanoseconds = 0
    for task in Path(f"/proc/{pid}/task").iterdir():
        if task.name == str(pid) or (task / "comm").read_text().startswith(("Compute", "IO Task", "Async Compute")):
            nanoseconds += int((task / "schedstat").read_text().split()[0])
    return nanoseconds / 1e9


def draws_by_frame(log: Path) -> list[float]:
    lines = log.read_text().split("\n")[:-1] if log.exists() else []
    rows = csv.DictReader(lines, skipinitialspace=True)
    counts = [(int(row["frame"]), int(row["draw"]) + int(row["draw_indexed"])) for row in rows]
    return [draws / frames for frames, draws in counts for _ in range(frames)]


def measure(command: list[str], folder: Path, fewest_draws: int) -> dict[str, float]:
    """`fewest_draws` tells a frame with the horde in it from a frame of loading."""
    log = folder / f"{Path(command[0]).name}.csv"
    overlay = f"output_file={log},no_display,fps_sampling_period=1,frame,draw,draw_indexed"
    environment = os.environ | {"VK_INSTANCE_LAYERS": "VK_LAYER_MESA_overlay", "VK_LAYER_MESA_OVERLAY_CONFIG": overlay}
    deadline = time.monotonic() + GIVE_UP
    with subprocess.Popen(command, env=environment, stdout=sys.stderr) as program:

        def after(count: int) -> tuple[list[float], float]:
            while len(frames := [draws for draws in draws_by_frame(log) if draws >= fewest_draws]) < count:
                if program.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"{command[0]} showed {len(frames)} frames of its horde, and {count} are needed")
                time.sleep(0.01)
            return frames, own_seconds(program.pid)

        try:
            (before, began), (frames, ended) = after(WARM), after(WARM + MEASURED)
            resident = int(Path(f"/proc/{program.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        finally:
            program.kill()
    return {
        "frame_cpu_ms": round(1000 * (ended - began) / (len(frames) - len(before)), 2),
        "draw_calls": round(max(frames)),
        "resident_mb_with_driver": round(resident / 1e6),
    }


def main() -> None:
    own, stock, site = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        play = f"play --horde {ZOMBIES} --bot expert --ticks-per-frame 1 --size {WIDTH}x{HEIGHT} --data-dir"
        scenes = {
            "red-ink": measure([str(own / "red-ink"), *play.split(), folder], Path(folder), 5),
            "stock": measure([str(stock / "stock"), *map(str, (ZOMBIES, WIDTH, HEIGHT))], Path(folder), ZOMBIES // 2),
        }
    figures = {name: {scene: scenes[scene][name] for scene in scenes} for name in scenes["stock"]}
    ratio = round(scenes["stock"]["frame_cpu_ms"] / scenes["red-ink"]["frame_cpu_ms"], 1)
    gauged = json.loads(subprocess.check_output([own / "gauge"]))
    browsed = json.loads(subprocess.check_output(["node", SCRIPTS / "frames.js", site]))
    browsed |= json.loads(subprocess.check_output(["node", SCRIPTS / "chapter.js", site, own / "red-ink"]))
    waits = json.loads(subprocess.check_output(["node", SCRIPTS / "waits.js", site, own / "red-ink"]))
    print(json.dumps(figures | {"stock_over_red_ink": ratio} | browsed | waits | gauged, indent=2))


if __name__ == "__main__":
    main()
