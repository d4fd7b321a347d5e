"""The Harvester, who ends the story at the Barn."""

from art.bosses.harvester.body import CORES, RIG, body
from art.bosses.harvester.moves import clips
from art.bosses.harvester.paint import PAGE
from art.bosses.rig import Boss

__all__ = ["PAGE", "build"]


def build() -> Boss:
    return Boss(RIG, body(), CORES, clips())
