"""Every boss, by the name of its file."""

from art.bosses import harvester, pile_up, surgeon

BOSSES = {"surgeon": surgeon.build, "pile-up": pile_up.build, "harvester": harvester.build}
PAGES = [surgeon.PAGE, pile_up.PAGE, harvester.PAGE]
