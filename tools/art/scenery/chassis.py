"""The measurements of each vehicle, which its mesh and its paint both follow."""

from dataclasses import dataclass

import numpy as np

from art.modelling.brush import parse


@dataclass(frozen=True)
class Chassis:
    name: str
    profile: str  # z,top,half width: tail foot, tail top, deck, roof back, roof front, screen foot, nose top, nose foot
    belt: float
    tumble: float  # how far the glasshouse leans in
    rounding: float
    axles: tuple[float, float]
    tyre: float
    legend: tuple[float, float, float, float] | None = None  # z, y, z, y around the painted lettering

    @property
    def keys(self) -> np.ndarray:
        return parse(self.profile)

    @property
    def arcs(self) -> np.ndarray:
        """Distance over the bodywork, tail to nose, at each key."""
        return np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(self.keys[:, :2], axis=0), axis=1))])


BUS = Chassis(
    "bus",
    "-5.2,.7,1.25 -5.15,2.7,1.25 -4.7,3.05,1.25 2.9,3.05,1.25 3.3,2.8,1.25 3.6,1.8,1.15 5,1.6,.92 5.15,.7,.92",
    belt=1.8,
    tumble=0.04,
    rounding=0.26,
    axles=(-2.7, 4.1),
    tyre=0.56,
    legend=(-1.7, 1.3, 2.1, 1.72),
)
POLICE = Chassis(
    "police",
    "-2.4,.36,.84 -2.34,.93,.84 -1.55,1,.9 -.95,1.44,.9 .3,1.46,.9 1.05,1.02,.9 2.28,.86,.84 2.4,.36,.82",
    belt=0.95,
    tumble=0.36,
    rounding=0.05,
    axles=(-1.4, 1.5),
    tyre=0.35,
    legend=(-0.85, 0.56, 0.85, 0.85),
)
COUPE = Chassis(
    "coupe",
    "-2.2,.38,.82 -2.14,.95,.82 -1.85,1.02,.88 -.7,1.38,.9 .25,1.38,.9 .95,.98,.9 2.1,.8,.82 2.2,.36,.8",
    belt=0.92,
    tumble=0.4,
    rounding=0.06,
    axles=(-1.3, 1.35),
    tyre=0.35,
)
VAN = Chassis(
    "van",
    "-2.9,.45,1.08 -2.88,2.45,1.08 -2.7,2.6,1.08 .8,2.6,1.08 1.3,2.15,1.05 1.9,1.4,1 2.8,1.2,.95 2.9,.45,.95",
    belt=1.35,
    tumble=0.03,
    rounding=0.1,
    axles=(-1.6, 1.95),
    tyre=0.43,
)
TRUCK = Chassis(
    "truck",
    "-3.3,.75,1.15 -3.26,1.6,1.15 .35,1.6,1.15 .5,2.55,1.12 1.6,2.55,1.1 1.85,1.8,1.05 3.2,1.65,.88 3.3,.75,.88",
    belt=1.7,
    tumble=0.06,
    rounding=0.08,
    axles=(-1.9, 2.35),
    tyre=0.58,
)
