"""The Surgeon, who waits on the City's rooftop."""

from art.bosses.rig import Boss
from art.bosses.surgeon.body import CORES, RIG, body
from art.bosses.surgeon.moves import clips
from art.bosses.surgeon.paint import PAGE

__all__ = ["PAGE", "build"]


def build() -> Boss:
    return Boss(RIG, body(), CORES, clips())
