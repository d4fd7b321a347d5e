"""Lists the cues with their takes and loudness, and writes them to assets/sounds/ as <cue>-<take>.ogg."""

import zlib
from collections.abc import Callable
from functools import partial

import numpy as np

from art import ASSETS

from . import (
    ambience,
    barn,
    bile,
    blasts,
    bosses,
    crow,
    fire,
    handling,
    highway,
    impacts,
    master,
    motor,
    ogg,
    props,
    shots,
    signals,
    steel,
    voices,
)
from .dsp import Rng, Signal

Take = Callable[[Rng], Signal]

# The game plays every cue at one gain, so these figures (see `master.loudness`) are the mix.
CUES: dict[str, tuple[float, list[Take]]] = {
    "pistol": (-16, [shots.pistol] * 3),
    "shotgun": (-13, [shots.shotgun] * 3),
    # Lower than the rest because two or three shots overlap in a burst.
    "smg": (-18, [shots.smg] * 3),
    "railgun": (-13, [shots.railgun] * 3),
    "reload-pistol": (-25, [handling.reload_pistol]),
    "reload-shotgun": (-24, [handling.reload_shotgun]),
    "reload-smg": (-25, [handling.reload_smg]),
    "reload-railgun": (-24, [handling.reload_railgun]),
    "dry": (-28, [handling.dry] * 3),
    "switch": (-26, [handling.switch] * 3),
    "ammo": (-24, [handling.ammo] * 3),
    "flesh": (-22.5, [impacts.flesh] * 3),
    "head": (-18.5, [impacts.head] * 3),
    "sever": (-20, [impacts.sever] * 3),
    "ricochet": (-25, [impacts.ricochet] * 3),
    "fall": (-26, [impacts.fall] * 3),
    "glass": (-21, [props.glass] * 3),
    "clang": (-22, [props.clang] * 3),
    "fizz": (-25, [props.fizz] * 3),
    "gush": (-24, [props.gush] * 3),
    "caw": (-25, [crow.caw] * 3),
    "groan": (-26, [partial(voices.groan, take=take) for take in range(len(voices.GROANERS))]),
    "shriek": (-21, [voices.shriek] * 3),
    "roar": (-19, [voices.roar] * 3),
    "snarl": (-19, [voices.snarl] * 3),
    "hurt": (-19, [voices.hurt] * 3),
    "heartbeat": (-28, [signals.heartbeat] * 3),
    "streak": (-22, [signals.streak]),
    "streak-lost": (-23, [signals.streak_lost]),
    "skewer": (-19, [signals.skewer]),
    "tap": (-29, [signals.tap]),
    "won": (-19, [signals.won]),
    "lost": (-19, [signals.lost]),
    "city": (-34, [ambience.city]),
}
# Encoded lean, to keep the web build small.
CAMPAIGN_CUES: dict[str, tuple[float, list[Take]]] = {
    "acid": (-19, [bile.acid] * 3),
    "molotov": (-20, [fire.molotov] * 3),
    "reload-acid": (-25, [handling.reload_acid]),
    "reload-molotov": (-24, [handling.reload_molotov]),
    "ignite": (-16, [fire.ignite] * 3),
    "crackle": (-28, [fire.crackle] * 3),
    "blast": (-13, [blasts.blast] * 3),
    "inferno": (-12.5, [blasts.inferno]),
    "armour": (-23, [steel.armour] * 3),
    "plate": (-20, [steel.plate]),
    "crash": (-15, [steel.crash]),
    "fork": (-20, [steel.fork]),
    "burst": (-16, [bile.rupture] * 3),
    "spit": (-21, [bile.spit] * 3),
    "splat": (-21, [bile.splat] * 3),
    "gurgle": (-24, [bile.gurgle] * 3),
    "hiss": (-25, [bile.hiss] * 3),
    "shove": (-19, [voices.shove] * 3),
    "help": (-20, [partial(voices.cry, take=take) for take in range(len(voices.SURVIVORS))]),
    "surgeon": (-17, [bosses.surgeon] * 3),
    "pile-up": (-16, [bosses.pile_up] * 3),
    "harvester": (-16, [bosses.harvester] * 3),
    "snap": (-21, [signals.snap]),
    "medkit": (-22, [signals.medkit]),
    "paper": (-25, [signals.paper]),
    "rescue": (-20, [signals.rescue]),
    "cancel": (-15, [signals.cancel]),
    "engine": (-28, [motor.engine]),
    "highway": (-34, [highway.highway]),
    "barn": (-35, [barn.barn]),
}
# Fading or filtering a loop's ends would put a seam in it.
LOOPS = {"city", "highway", "barn", "engine"}


def main() -> None:
    folder = ASSETS / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    files = {}
    for cue, (db, takes) in (CUES | CAMPAIGN_CUES).items():
        grade = ogg.LEAN if cue in CAMPAIGN_CUES else ogg.FULL
        finish: Callable[[Signal, float], Signal] = (
            master.level if cue in LOOPS else partial(master.finish, lead_in=grade.lead_in)
        )
        for number, take in enumerate(takes, 1):
            name = f"{cue}-{number}.ogg"
            # Seeded by name, so that changing one cue leaves the others as they are.
            files[name] = ogg.encode(finish(take(np.random.default_rng(zlib.crc32(name.encode()))), db), grade)
    for stale in folder.glob("*.ogg"):
        stale.unlink()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    print(f"sounds: {len(files)} files, {sum(map(len, files.values())) // 1000} kB")


if __name__ == "__main__":
    main()
