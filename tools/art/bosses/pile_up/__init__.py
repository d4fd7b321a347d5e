"""The Pile-Up, which blocks the Highway."""

from art.bosses.pile_up.body import CORES, RIG, body
from art.bosses.pile_up.moves import clips
from art.bosses.pile_up.paint import PAGE
from art.bosses.rig import Boss

__all__ = ["PAGE", "build"]


def build() -> Boss:
    return Boss(RIG, body(), CORES, clips())
