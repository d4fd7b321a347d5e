"""The home-made fitting that each gun can take. They are seen from behind, so each is much wider than its gun."""

from collections.abc import Callable

import numpy as np

from art.guns import pistol, shotgun
from art.guns.atlas import Atlas
from art.guns.colours import BRASS, FIRE_ORANGE, GLINT, STEEL, WOOD, WOOD_SHADE
from art.guns.marks import glint
from art.guns.rig import Attachment
from art.guns.solids import Flask, Turned, outlined
from art.modelling.brush import Canvas, parse
from art.modelling.lettering import write
from art.modelling.mesh import Mesh, euler, join, tube
from art.modelling.palette import INK

PIPE_SHADE = "#c8520f"
POLISHED = "#ffd028"
COPPER, COPPER_SHADE, COPPER_SHINE = "#f0803c", "#8c3818", "#ffd0a0"
TIN, TIN_SHADE = "#2fb0e8", "#1c5ca8"
TAR, TAR_SHINE = "#1c1628", "#8c84c0"
DETAIL = 0.3


def _rod(path: str, radii: float | tuple[float, ...], colour: str, sides: int = 4) -> Mesh:
    return outlined(tube(parse(path), radii, sides).having(colour=colour))


def _round(count: int, radius: float) -> np.ndarray:
    turn = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.column_stack([np.sin(turn), np.cos(turn)]) * radius


def _hoop(skin: Canvas, start: float, end: float, colour: str) -> None:
    skin.rect(start - 0.35, -3, end + 0.35, 3, INK)
    skin.rect(start, -3, end, 3, colour)


def long_barrel(atlas: Atlas) -> Attachment:
    """A length of gas pipe, clipped over the nose and stayed to the frame, with a nail for a sight."""
    pipe = Turned(atlas, "17.3,2 17.5,3.3 20,3.3 20.4,3 29,3 29.2,3.8 31.4,3.8 31.4,0", 8, FIRE_ORANGE, detail=DETAIL)
    pipe.skin.rect(17, -2, 32, -1.25, PIPE_SHADE)
    glint(pipe.skin, 21, 28.6, -0.5, 0.2)
    _hoop(pipe.skin, 18.2, 19.4, STEEL)
    _hoop(pipe.skin, 29.6, 32, STEEL)
    stay = _rod("9,-3,-2.1 16,-3.6,-3.4 30,-2.8,-2.6", 0.55, FIRE_ORANGE)
    sight = _rod("30.4,3,0 30.4,6,0", (0.7, 0), BRASS)
    return Attachment("long-barrel", "frame", join([pipe.mesh(), stay, sight]).placed((0, pistol.BORE, 0)))


def choke(atlas: Atlas) -> Attachment:
    """A plumber's brass union, slotted, and the bell of a horn."""
    profile = "42.6,1.7 42.8,3.2 46,3.2 46.2,2.8 51.6,3.3 54.4,5.4 55.6,5.4 55.6,0"
    bell = Turned(atlas, profile, 10, POLISHED, glow=True, detail=DETAIL)
    bell.skin.rect(42, -2, 56, -1.3, WOOD, glow=True)
    _hoop(bell.skin, 45.2, 46, WOOD_SHADE)
    for turn in (-1.4, -1, -0.6, -0.2, 0.2, 0.6):
        bell.skin.rect(47.4, turn - 0.08, 50.8, turn + 0.08, INK)
    bell.back.oval(0, 0, 3.9, 3.9, WOOD, glow=True)
    bell.back.stroke("-4.4,0.4 -3.4,3 -1,4.4", 0.6, GLINT, glow=True)
    return Attachment("choke", "frame", bell.mesh().placed((0, shotgun.BORE, 0)))


def drum(atlas: Atlas) -> Attachment:
    """A biscuit tin of rounds. It stands out to the left, ahead of the hand, where the player can see it."""
    tin = Turned(atlas, "0,0 0,6.2 4.6,6.2 4.6,0", 12, TIN, detail=DETAIL)
    tin.skin.rect(0, -2, 5, -1.3, TIN_SHADE)
    _hoop(tin.skin, 0.3, 1.2, STEEL)
    tin.back.oval(0, 0, 5.1, 5.1, INK)
    for at in _round(12, 4.1):
        tin.back.oval(at[0], at[1], 0.8, 0.8, BRASS, glow=True)
    tin.back.oval(0, 0, 3, 3, TIN)
    tin.back.oval(0, 0, 1, 1, TIN_SHADE, 0.2)
    key = _rod("-0.7,-1.2,-1.6 -0.7,1.2,1.6", 0.6, STEEL)
    chute = _rod("0,-2.6,0 6.6,-2.6,-1.4", 1.7, TIN_SHADE)
    return Attachment("drum", "magazine", join([join([tin.mesh(), key]).placed((5, -1.6, -6.4)), chute]))


def coils(atlas: Atlas) -> Attachment:
    """Three hanks of copper wire, each on a cardboard reel between the gun's own coils."""
    hank = Turned(atlas, "0,2.4 0.4,5 1.4,5.5 3.8,5.5 4.8,5 5,2.4", 10, COPPER, glow=True, detail=DETAIL)
    hank.skin.rect(0, -0.85, 5, -0.45, COPPER_SHINE, glow=True)
    for u in (1.3, 2.5, 3.7):
        hank.skin.rect(u - 0.2, -3, u + 0.2, 3, COPPER_SHADE)
    for radius, colour in ((4.4, COPPER_SHADE), (4.1, COPPER), (3.5, COPPER_SHADE), (3.2, COPPER)):
        hank.back.oval(0, 0, radius, radius, colour, glow=True)
    mesh = hank.mesh()
    hanks = [mesh.placed((u, 0, 0)) for u in (28.6, 37.2, 45.6)]
    leads = [_rod("31,5,0 33,7,0 46,7,0 48,5,0", 0.45, COPPER).placed(turn=euler(turn)) for turn in (0, 120, 240)]
    return Attachment("coils", "coils", join([*hanks, *leads]))


def nozzle(atlas: Atlas) -> Attachment:
    """A garden sprayer's brass rose, and the tap that feeds it."""
    profile = "21,0.9 21.2,2.2 28.6,2.2 30.4,3 33.6,5.8 35,5.8 36,0"
    rose = Turned(atlas, profile, 10, POLISHED, glow=True, detail=DETAIL)
    rose.skin.rect(21, -2, 36, -1.3, WOOD, glow=True)
    for u in (22, 27.4):
        _hoop(rose.skin, u, u + 0.8, WOOD)
    rose.back.oval(0, 0, 3.5, 3.5, WOOD, glow=True)
    for at in _round(10, 4.5):
        rose.back.oval(at[0], at[1], 0.45, 0.45, INK)
    tap = [_rod("25,0,-2 25,0,-5", 0.6, POLISHED), _rod("25,-2.2,-5.2 25,2.2,-5.2", 0.75, TIN)]
    return Attachment("nozzle", "nozzle", join([rose.mesh(), *tap]))


def tar(atlas: Atlas) -> Attachment:
    """The bottle is dipped to the neck, daubed and taped, and has not stopped dripping."""
    coat = Flask(atlas, "1.4,3.2 2,3.6 6.8,3.7 7.6,4.5 9.2,4.1 10.8,2.1 12.8,2.2 13.2,1.2", TAR, detail=0.45)
    c = coat.skin
    write(c, "TAR", 0, 3.8, 2.5, STEEL, width=7, weight=0.26)
    c.stroke("-5,2.4 -5,4.6 -5,6.8", 0.7, TAR_SHINE, glow=True)
    c.stroke("-5,8.2 -2,8.6 1.6,8.4", 0.6, GLINT, glow=True)
    c.rect(-15, 10.9, 15, 12.7, BRASS, glow=True)
    for x in np.arange(-15, 15, 4.7):
        c.shape([(x, 10.9), (x + 2.2, 10.9), (x + 4.2, 12.7), (x + 2, 12.7)], INK)
    drip = _rod("0,0,0 0,-2.2,0 0,-3.8,0 0,-4.6,0", (0.8, 0.35, 0.75, 0), TAR, 5)
    drips = [drip.placed(at) for at in ((1.2, 7.8, -4.4), (-1.2, 8, 4.3), (-2.2, 2, -2.7))]
    return Attachment("tar", "bottle", join([coat.mesh(), *drips]))


BY_GUN: dict[str, Callable[[Atlas], Attachment]] = {
    "pistol": long_barrel,
    "shotgun": choke,
    "smg": drum,
    "railgun": coils,
    "acid": nozzle,
    "molotov": tar,
}
