"""Paints the lit windows where the Highway's staff are still serving. Units are metres."""

import numpy as np

from art.highway.colours import CHROME, CREAM, DEEP, MAGENTA
from art.highway.paint.easel import canvas
from art.modelling.brush import Canvas, parse
from art.modelling.lettering import write
from art.modelling.palette import INK
from art.scenery.paint.colours import PALE

SILHOUETTE = "#2a1434"
CLAW = "-.05,0 -.13,.2 -.06,.13 -.05,.27 0,.14 .05,.26 .06,.12 .14,.18 .06,0"


def _server(name: str, x: float) -> Canvas:
    """A slack-jawed bust, whose hat and arms are left to the caller."""
    c = canvas(f"staff {name}", (0, 0, 1.6, 1.56), PALE, glow=True)
    c.hatch((0.05, 1.56), (1.55, 1.56), (0, -0.2), 16, 0.05, SILHOUETTE)
    c.shape(parse("-.3,0 -.38,.55 -.1,.72 .12,.7 .4,.48 .3,0") + (x, 0), SILHOUETTE)
    c.oval(x + 0.03, 0.88, 0.17, 0.22, SILHOUETTE)
    for dx, y, r in ((-0.04, 0.93, 0.042), (0.11, 0.9, 0.03)):
        c.oval(x + dx, y, r, r, "#ffffff", glow=True)
    c.shape(parse("-.05,.81 .09,.79 .06,.7 -.02,.71") + (x, 0), PALE, glow=True)
    return c


def _arm(c: Canvas, path: str) -> None:
    c.line(path, 0.11, SILHOUETTE)
    c.shape(parse(CLAW) + parse(path)[-1], SILHOUETTE)


def collector() -> Canvas:
    c = _server("collector", 0.95)
    c.shape(".68,1 .8,1.06 .76,1.2 1.2,1.22 1.16,1.02", SILHOUETTE)
    _arm(c, ".65,.5 .4,.35 .26,.6")
    c.splat(0.28, 1.05, 0.11)
    return c


def cook() -> Canvas:
    c = _server("cook", 0.62)
    c.shape(".46,1.02 .5,1.24 .66,1.3 .86,1.2 .83,1", SILHOUETTE)
    c.line(".95,.45 1.25,.55 1.22,.95", 0.11, SILHOUETTE)
    c.shape("1.2,.9 1.2,1.32 .98,1.3 1,1.04 1.16,1.04", SILHOUETTE)
    c.drips(1, 1.12, 1.06, 0.4, 3, 0.035)
    return c


def waitress() -> Canvas:
    """Today's special is on her tray."""
    c = _server("waitress", 1.05)
    c.oval(1.12, 1.17, 0.15, 0.17, SILHOUETTE)
    c.line(".75,.5 .48,.4 .4,.72", 0.1, SILHOUETTE)
    c.line(".12,.76 .7,.78", 0.05, SILHOUETTE)
    c.shape(parse(CLAW) * 1.3 + (0.4, 0.8), SILHOUETTE)
    c.drips(0.2, 0.6, 0.75, 0.5, 4, 0.035)
    return c


def customer() -> Canvas:
    c = _server("customer", 0.8)
    for path in (".5,.5 .25,.65 .25,1", "1.1,.45 1.38,.6 1.35,.85"):
        _arm(c, path)
    for angle in np.linspace(0.3, 5.5, 5):
        c.crack(1.33, 1, angle, 0.5, 0.018, forks=1)
    c.drips(0.15, 0.35, 0.95, 0.7, 3, 0.04)
    return c


def diner_door() -> Canvas:
    c = canvas("diner door", (0, 0, 1, 2.2), MAGENTA)
    c.oval(0.5, 1.65, 0.3, 0.3, CHROME, 0.04)
    c.oval(0.5, 1.65, 0.23, 0.23, "#ffd070", 0.03, glow=True)
    c.rect(0.15, 0.9, 0.85, 1.2, CREAM, 0.03, glow=True)
    write(c, "OPEN", 0.5, 0.97, 0.16, DEEP, width=0.52)
    c.rect(0, 0, 1, 0.4, CHROME, 0.04)
    c.rect(0, 0, 1, 2.2, None, 0.09)
    return c


def paint() -> list[Canvas]:
    windows = [collector(), cook(), waitress(), customer()]
    for c in windows:
        c.line("0,.03 1.6,.03", 0.1, INK)
        c.rect(0.02, 0.02, 1.58, 1.54, None, 0.06)
    return [*windows, diner_door()]
