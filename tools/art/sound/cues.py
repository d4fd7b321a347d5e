"""Every cue, with its loudness, grade and takes."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from . import (
    ambience,
    barn,
    barricades,
    bile,
    blasts,
    bosses,
    crow,
    evolved,
    fire,
    handling,
    highway,
    home,
    horde,
    impacts,
    living,
    motor,
    press,
    props,
    shots,
    signals,
    steel,
    trade,
    triggers,
    upgrades,
    zombies,
)
from .dsp import Rng, Signal
from .ogg import CRISP, DULL, LEAN, Grade

Take = Callable[[Rng], Signal]


@dataclass(frozen=True)
class Cue:
    db: float  # see `master.loudness`; the game plays every cue at one gain, so these figures are the mix
    grade: Grade
    takes: list[Take]
    finish: Callable[[Signal, float, Grade], bytes] = press.one_shot

    def files(self, cue: str) -> Iterator[tuple[str, bytes]]:
        for number, take in enumerate(self.takes, 1):
            name = f"{cue}-{number}.ogg"
            # Seeded by name, so that changing one cue leaves the others as they are.
            yield name, self.finish(take(np.random.default_rng(zlib.crc32(name.encode()))), self.db, self.grade)


def _each(make: Callable[..., Signal], count: int = 3, **given: object) -> list[Take]:
    """The takes of a sound that is told which take it is."""
    return [partial(make, take=take, **given) for take in range(count)]


def _voice(name: str, breed: zombies.Breed, idle_db: float, attack_db: float, grade: Grade = DULL) -> dict[str, Cue]:
    return {
        name: Cue(idle_db, grade, _each(zombies.idle, len(breed.corpses), breed=breed)),
        f"{name}-attack": Cue(attack_db, grade, _each(zombies.attack, breed=breed)),
    }


CUES: dict[str, Cue] = {
    # The player's guns.
    "pistol": Cue(-16, CRISP, _each(shots.pistol)),
    "shotgun": Cue(-13, CRISP, _each(shots.shotgun)),
    # Lower than the rest because two or three shots overlap in a burst.
    "smg": Cue(-18, CRISP, _each(shots.smg)),
    "railgun": Cue(-13, LEAN, _each(shots.railgun)),
    "acid": Cue(-18, LEAN, [bile.acid] * 3),
    "molotov": Cue(-19, DULL, [fire.molotov] * 3),
    "reload-pistol": Cue(-24, LEAN, _each(handling.reload_pistol)),
    "reload-shotgun": Cue(-23, DULL, _each(handling.reload_shotgun)),
    "reload-smg": Cue(-24, LEAN, _each(handling.reload_smg)),
    "reload-railgun": Cue(-23, DULL, _each(handling.reload_railgun)),
    "reload-acid": Cue(-24, DULL, _each(handling.reload_acid)),
    "reload-molotov": Cue(-24, DULL, _each(handling.reload_molotov)),
    "dry-pistol": Cue(-26, LEAN, _each(triggers.pistol)),
    "dry-shotgun": Cue(-26, LEAN, _each(triggers.shotgun)),
    "dry-smg": Cue(-26, LEAN, _each(triggers.smg)),
    "dry-railgun": Cue(-26, LEAN, _each(triggers.railgun)),
    "dry-acid": Cue(-26, LEAN, _each(triggers.acid)),
    "dry-molotov": Cue(-26, LEAN, _each(triggers.molotov)),
    "switch": Cue(-26, LEAN, _each(handling.switch)),
    "ammo": Cue(-23, LEAN, _each(handling.ammo)),
    # The evolved guns.
    "dead-ringer": Cue(-16, LEAN, _each(evolved.dead_ringer)),
    "dragon": Cue(-13, LEAN, _each(evolved.dragon)),
    # Lower than the smg, since more of its shots fall in a fifth of a second.
    "live-wire": Cue(-19, CRISP, _each(evolved.live_wire)),
    "sunbeam": Cue(-13, DULL, _each(evolved.sunbeam)),
    "plague": Cue(-18, DULL, _each(evolved.plague)),
    "meteor": Cue(-19, DULL, _each(evolved.meteor)),
    # What upgraded shots set off.
    "zing": Cue(-25, DULL, _each(evolved.zing)),
    "zap": Cue(-24, DULL, _each(evolved.zap)),
    "pop": Cue(-21, DULL, _each(evolved.pop)),
    "frost": Cue(-24, LEAN, _each(evolved.frost)),
    # What the guns hit.
    "flesh": Cue(-22, DULL, [impacts.flesh] * 4),
    "bone": Cue(-21, LEAN, _each(impacts.bone)),
    "head": Cue(-17, LEAN, _each(impacts.head, 4)),
    "sever": Cue(-20, DULL, [impacts.sever] * 3),
    "fall": Cue(-26, DULL, [impacts.fall] * 3),
    "ricochet": Cue(-25, DULL, [impacts.ricochet] * 3),
    "armour": Cue(-22, LEAN, _each(steel.armour)),
    "plate": Cue(-20, DULL, _each(steel.plate)),
    "clang": Cue(-22, DULL, [props.clang] * 3),
    "glass": Cue(-21, LEAN, [props.glass] * 3),
    "fizz": Cue(-25, LEAN, [props.fizz] * 3),
    "gush": Cue(-24, DULL, [props.gush] * 3),
    "caw": Cue(-25, DULL, [crow.caw] * 3),
    "fork": Cue(-20, DULL, _each(steel.fork)),
    # Havoc.
    "ignite": Cue(-16, DULL, [fire.ignite] * 3),
    "crackle": Cue(-28, DULL, [fire.crackle] * 3),
    "blast": Cue(-13, DULL, [blasts.blast] * 3),
    "inferno": Cue(-13, DULL, [blasts.inferno]),
    "crash": Cue(-15, DULL, [steel.crash] * 3),
    "burst": Cue(-16, DULL, [bile.rupture] * 3),
    "spit": Cue(-21, DULL, [bile.spit] * 3),
    "splat": Cue(-21, DULL, [bile.splat] * 3),
    # The dead.
    **_voice("groan", zombies.SHAMBLER, -26, -18),
    **_voice("shriek", zombies.RUNNER, -22, -17),
    **_voice("roar", zombies.BRUTE, -20, -15),
    **_voice("gurgle", zombies.BLOATER, -24, -17),
    **_voice("hiss", zombies.SPITTER, -25, -18, LEAN),
    **_voice("rasp", zombies.DIEHARD, -25, -18),
    **_voice("muffle", zombies.RIOT_COP, -24, -17),
    **_voice("wail", zombies.REVENANT, -24, -17),
    "snarl": Cue(-18, DULL, _each(zombies.attack, breed=zombies.ANY)),
    "horde-far": Cue(-30, DULL, [horde.far], press.loop),
    "horde-near": Cue(-26, DULL, [horde.near], press.loop),
    "surgeon": Cue(-17, DULL, [bosses.surgeon] * 3),
    "pile-up": Cue(-16, DULL, [bosses.pile_up] * 3),
    "harvester": Cue(-16, DULL, [bosses.harvester] * 3),
    # The living.
    "hurt-vera": Cue(-18, DULL, _each(living.hurt, hero=living.VERA)),
    "hurt-cole": Cue(-18, DULL, _each(living.hurt, hero=living.COLE)),
    "breath-vera": Cue(-27, DULL, _each(living.breath, hero=living.VERA)),
    "breath-cole": Cue(-27, DULL, _each(living.breath, hero=living.COLE)),
    "heartbeat": Cue(-24, DULL, _each(living.heartbeat)),
    "shove": Cue(-19, DULL, [living.shove] * 3),
    "help": Cue(-20, DULL, _each(living.cry)),
    # What the game says.
    "streak": Cue(-20, LEAN, _each(signals.streak)),
    "streak-lost": Cue(-23, DULL, _each(signals.streak_lost)),
    "skewer": Cue(-17, LEAN, _each(signals.skewer)),
    "snap": Cue(-21, LEAN, _each(signals.snap)),
    "cancel": Cue(-15, DULL, _each(signals.cancel)),
    "medkit": Cue(-22, DULL, _each(signals.medkit)),
    "paper": Cue(-25, LEAN, _each(signals.paper)),
    "rescue": Cue(-20, DULL, _each(signals.rescue)),
    "tap": Cue(-28, LEAN, _each(signals.tap)),
    "offer": Cue(-21, DULL, [upgrades.offer]),
    "pick": Cue(-18, DULL, [upgrades.pick]),
    "evolve": Cue(-15, DULL, [upgrades.evolve]),
    "star": Cue(-21, DULL, _each(upgrades.star)),
    "charged": Cue(-19, DULL, [upgrades.charged]),
    "power-vera": Cue(-18, DULL, [upgrades.power_vera]),
    "power-cole": Cue(-13, DULL, [upgrades.power_cole]),
    # Last Stand.
    "tear-wood": Cue(-22, DULL, _each(barricades.tear_wood)),
    "tear-steel": Cue(-22, DULL, _each(barricades.tear_steel)),
    "fall-wood": Cue(-17, DULL, [barricades.fall_wood] * 3),
    "fall-steel": Cue(-17, DULL, [barricades.fall_steel] * 3),
    "place": Cue(-21, DULL, _each(barricades.place)),
    "taken": Cue(-16, DULL, [barricades.taken]),
    "wade": Cue(-27, DULL, _each(horde.wade)),
    "sell": Cue(-22, LEAN, _each(trade.sell)),
    "refuse": Cue(-24, DULL, _each(trade.refuse)),
    "scrap": Cue(-23, LEAN, _each(trade.scrap)),
    "rifleman": Cue(-24, DULL, _each(shots.rifleman)),
    "sniper": Cue(-22, DULL, _each(shots.sniper)),
    "gunner": Cue(-26, DULL, _each(shots.gunner)),
    # The safehouse.
    "home-open": Cue(-20, DULL, [home.opening]),
    "home-craft": Cue(-21, DULL, [home.craft]),
    "home-sow": Cue(-25, DULL, [home.sow]),
    "home-harvest": Cue(-22, DULL, [home.harvest]),
    "home-hen": Cue(-23, DULL, [home.hen]),
    "home-splash": Cue(-23, DULL, [home.splash]),
    "home-catch": Cue(-21, DULL, [home.catch]),
    "home-salvage": Cue(-22, DULL, [home.salvage]),
    # Surroundings.
    "city": Cue(-34, DULL, [ambience.city], press.loop),
    "highway": Cue(-34, DULL, [highway.highway], press.loop),
    "barn": Cue(-35, DULL, [barn.barn], press.loop),
    "engine": Cue(-28, DULL, [motor.engine], press.loop),
}
