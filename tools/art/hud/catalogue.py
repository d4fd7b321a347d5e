"""Every sprite the game asks for by name, at the size the game draws it."""

from art.hud import (
    bile,
    blood,
    crew,
    crows,
    debris,
    effects,
    elements,
    fire,
    gibs,
    gunfire,
    icons,
    kinds,
    limbs,
    missiles,
    organs,
    pieces,
    scenes,
    signs,
    weapons,
    widgets,
)
from art.hud.atlas import Tile, render
from art.hud.drawing import Art, Box, fill
from art.hud.inking import inked, sticker
from art.hud.lettering import shout, text
from art.hud.logo import logo
from art.hud.palette import BLOOD, BONE, BRASS, CLOTH, DEAD, INK, PAPER, RED, WHITE
from art.hud.panels import cole, farm, harvester, highway, hospital, pile_up, surgeon, vera
from art.hud.panels.bust import MOODS
from art.hud.shapes import burst, poly, rect, splat, swipe
from art.hud.zombies import lunger

SOUND_WORDS = ("BLAM", "SPLAT", "KRAK", "THUD", "KRASH", "KLANG", "BOOM", "SHRIP", "KABOOM", "WHOOMP", "SHOVE", "TINK")
# The atlas is full, so these have two texels in a dp where their fellows have three.
COARSE = ("big_acid", "big_molotov", "word_KABOOM", "word_WHOOMP", "word_SHOVE", "word_TINK", "word_KRUNCH")


def centred_view(width: float, height: float) -> Box:
    return -width / 2, -height / 2, width / 2, height / 2


def fitted(art: Art, width: float) -> Art:
    left, _, right, _ = art.bounds()
    return art.centred().at(0, 0, width / (right - left))


def squares(by_size: dict[int, dict[str, Art]], density: float) -> dict[str, Tile]:
    return {
        f"fx_{name}": render(art, density, centred_view(size, size))
        for size, arts in by_size.items()
        for name, art in arts.items()
    }


def hud() -> dict[str, Tile]:
    parts = {
        "heart": organs.heart(),
        "blood_drop": organs.blood_drop(),
        "artery_empty": organs.artery(DEAD),
        "artery_lost": organs.artery(BONE),
        "artery_full": organs.artery(BLOOD),
        "brain": organs.brain(),
        "spine": organs.spinal_cord(),
        "vertebra_lit": organs.vertebra(BONE),
        "vertebra_unlit": organs.vertebra(CLOTH),
        "timer": widgets.timer_case(),
        "pause": widgets.pause_button(),
        "ammo_splash": widgets.ammo_splash(),
        "reload": widgets.reload_button(),
        "reload_arrows": widgets.reload_arrows(),
        "strip": widgets.card(164, 21, INK, 5),
        "strip_choice": widgets.card(46, 25, RED, 3),
        "threat_corner": effects.threat_corner(),
        "threat_badge": effects.threat_badge(),
        "skull": effects.skull(),
        "weak_ring": signs.weak_ring(),
        "pointer": signs.pointer(),
    }
    for name, limb in (("head", limbs.head()), ("arm", limbs.arm()), ("leg", limbs.leg())):
        parts[f"limb_{name}"] = sticker(limb.at(0, 0, 0.36), 1.1)
    for draw in (weapons.shell, weapons.bullet, weapons.cell, weapons.vial, weapons.bottle):
        parts |= {f"{draw.__name__}_loaded": draw(True), f"{draw.__name__}_spent": draw(False)}
    parts |= {name: sticker(draw().at(0, 0, 0.72)) for name, draw in weapons.WEAPONS.items()}
    parts |= {f"led_{digit}": widgets.led_digit(digit) for digit in range(10)}
    parts |= {f"word_{word}": effects.sound_word(word, i) for i, word in enumerate(SOUND_WORDS)}
    parts |= {"word_KRUNCH": effects.sound_word("KRUNCH", 4)}
    stains = {f"blood_{i}": render(effects.screen_blood(seed), 2) for i, seed in enumerate((3, 8, 14))}
    return {name: render(art, 2 if name in COARSE else 3) for name, art in parts.items()} | stains


def menus() -> dict[str, Tile]:
    blast = burst(168, 140, 15, 4, 0.72)
    fine = {
        "logo": logo().at(0, 0, 1.08),
        "lunger": sticker(lunger().at(0, 0, 1.36), 3),
        "grinning_head": sticker(limbs.head(3).at(0, 0, 1.1), 2.4),
        "icon_head": limbs.head().at(0, 0, 0.27),
        "icon_brain": organs.brain().at(0, 0, 0.58),
        "icon_paper": signs.folded_paper(),
        "icon_rescue": signs.survivor(),
        "padlock": signs.padlock(),
        "rub_out": fill(poly("-18,0 -7,-11 17,-11 17,11 -7,11"), PAPER) + text("×", 3, -2, 24, INK),
    }
    fine |= {f"big_{name}": sticker(fitted(draw(), 185), 2.4) for name, draw in weapons.WEAPONS.items()}
    broad = {
        "grade_burst": inked(blast, PAPER, 4) + fill(splat(96, 21, 22, 1.4) & blast, RED),
        "fork_arrow": signs.fork_arrow(),
        "swipe": fill(swipe(440, 56, 4), WHITE),
        "splat": fitted(fill(splat(48, 12, 15, 1.3), WHITE), 140),
    }
    broad |= {f"grade_{letter}": shout(letter, 206, BRASS) for letter in "SABCD"}
    return {
        **{name: render(art, 2 if name in COARSE else 3) for name, art in fine.items()},
        **{name: render(art, 2) for name, art in broad.items()},
        "page_city": render(scenes.city(250).at(0, 8), 1.5, centred_view(480, 240)),
        "white": render(fill(rect(-9, -9, 18, 18), WHITE), 1, centred_view(16, 16)),
    }


def token(art: Art, width: int, height: int, rim: float = 0.9) -> Tile:
    """As large as fits the size with its paper rim, and pivoted on its centre."""
    _, _, right, bottom = art.centred().bounds()
    spare = rim + 0.4
    scale = min((width / 2 - spare) / right, (height / 2 - spare) / bottom)
    return render(sticker(art.centred().at(0, 0, scale), rim), 3, centred_view(width, height))


def last_stand() -> dict[str, Tile]:
    built = {"wood": pieces.barricade(), "steel": pieces.bulwark(), "workshop": pieces.workshop()}
    posts = (crew.rifleman, crew.sniper, crew.gunner)
    dead = (kinds.shambler, kinds.runner, kinds.diehard, kinds.brute, kinds.riot, kinds.bloater, kinds.spitter)
    marks = (icons.scrap, icons.house, icons.house_lost, icons.sun, icons.moon)
    buttons = (icons.turn, icons.sell, icons.mend)
    return {
        **{f"piece_{name}": token(art, 46, 34) for name, art in built.items()},
        "piece_stakes": token(pieces.stakes(), 42, 34),  # the atlas has no room for a wider one
        **{f"face_{draw.__name__}": token(draw(), 40, 40) for draw in posts},
        **{f"kind_{draw.__name__}": token(draw(), 26, 26, 0.8) for draw in dead},
        **{f"icon_{draw.__name__}": token(draw(), 24, 24, 0.8) for draw in marks + buttons},
        "icon_rank": token(icons.rank(), 12, 12, 0.5),
        "ink_drop": render(effects.ink_drop(), 3),
    }


def world() -> dict[str, Tile]:
    """Squares, so that a quad's size is all the game needs to know."""
    by_size = {
        64: {
            "drop": blood.drop(),
            "chunk_0": gibs.meat(),
            "chunk_1": gibs.bone(),
            "eye": gibs.eye(),
            "skull": gibs.skull(),
            "brain": gibs.brain(),
            "jaw": gibs.jaw(),
            "spark": gunfire.spark(),
            "hole": gunfire.hole(),
            "scorch": gunfire.scorch(),
            "beam": gunfire.beam(),
            "brass": gunfire.brass(),
            "shell": gunfire.spent_shell(),
            "puff": elements.puff(),
            "smoke": elements.smoke(),
            "ember": elements.ember(),
            "water": elements.water(),
            "splash": elements.splash(),
            "shadow": elements.shadow(),
            "shard_0": debris.shard("-26,-15 29,-2 -15,17 -18,3"),
            "shard_1": debris.shard("-27,8 -10,-20 2,-9 27,-5 6,7 -4,21"),
            "lid": debris.lid(),
            "trash_0": debris.can(),
            "trash_1": debris.fishbone(),
            "trash_2": debris.wrapper(),
            "rubble": debris.rubble(),
            "paper": debris.newspaper(),
            "plate": debris.plate(),
            "plank": debris.plank(),
            "leaf": debris.leaf(),
            "ripple": elements.ripple(),
            "acid_drop": bile.acid_drop(),
            "bubble": bile.bubble(),
            "bottle": missiles.bottle(),
            "feather": crows.feather(),
            **{f"crow_sit_{i}": crows.sitting(pecking) for i, pecking in enumerate((False, True))},
            **{f"crow_fly_{frame}": crows.flying(frame) for frame in range(3)},
        },
        96: {"flash_0": gunfire.flash(7, 3), "flash_1": gunfire.flash(9, 8), "flash_rail": gunfire.rail_flash()},
        128: {
            "flash_wide": gunfire.wide_flash(),
            "ring": gunfire.shock_ring(),
            **{f"spray_{i}": blood.spray(seed) for i, seed in enumerate((2, 7))},
            **{f"burst_{frame}": blood.head_burst(frame) for frame in range(3)},
            **{f"splat_{i}": blood.wall_splat(*throw) for i, throw in enumerate(((3, -72), (11, -24), (6, -150)))},
            **{f"pool_{i}": blood.pool(seed) for i, seed in enumerate((4, 9, 17))},
        },
    }
    return squares(by_size, 2)


def hazards() -> dict[str, Tile]:
    """More of the world's squares. They are bold and mostly in motion, so they can spare some texels."""
    by_size = {
        96: {
            "gob": missiles.gob(),
            "syringe": missiles.syringe(),
            "tyre": missiles.tyre(),
            **{f"raven_{frame}": missiles.raven(frame) for frame in range(2)},
            **{f"flame_{frame}": fire.bonfire(frame) for frame in range(3)},
        },
        128: {
            "soot": fire.soot(),
            "goo_pool": bile.pool(),
            **{f"goo_{frame}": bile.burst(frame) for frame in range(3)},
            **{f"blast_{frame}": fire.blast(frame) for frame in range(4)},
        },
    }
    return squares(by_size, 1.5)


def panels() -> dict[str, Tile]:
    """Backdrops, and figures that stand on their pivots."""
    pages = {
        "highway": highway.highway(),
        "barn": farm.barn_by_moonlight(),
        "hospital": hospital.hospital(),
        "blaze": farm.blaze(),
        "dawn": highway.dawn(),
    }
    bosses = {"surgeon": surgeon.surgeon(), "pile-up": pile_up.pile_up(), "harvester": harvester.harvester()}
    return {
        **{f"page_{name}": render(art, 1.5, centred_view(480, 240)) for name, art in pages.items()},
        **{f"{draw.__name__}_{mood}": render(draw(mood), 2.3) for draw in (vera.vera, cole.cole) for mood in MOODS},
        **{f"boss_{name}": render(art, 2) for name, art in bosses.items()},
        "vial": render(surgeon.drip_bag(), 2),
    }


def sprites() -> dict[str, Tile]:
    return hud() | menus() | last_stand() | world() | hazards() | panels()
