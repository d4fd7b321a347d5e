"""The measurements of the Highway's vehicles, which their meshes and their paint both follow."""

from art.scenery.chassis import Chassis

# Its roof is as high as the `enter-car` clip expects.
SALOON = Chassis(
    "saloon",
    "-2.25,.3,.84 -2.2,.92,.86 -1.45,.98,.9 -.8,1.38,.9 .35,1.38,.9 .95,.98,.9 2.17,.86,.86 2.25,.3,.84",
    belt=0.92,
    tumble=0.36,
    rounding=0.06,
    axles=(-1.3, 1.4),
    tyre=0.35,
)
ESTATE = Chassis(
    "estate",
    "-2.35,.32,.86 -2.33,.95,.88 -2.25,1.04,.9 -1.95,1.52,.9 .45,1.52,.9 1,1.04,.9 2.28,.95,.88 2.35,.32,.86",
    belt=0.98,
    tumble=0.28,
    rounding=0.06,
    axles=(-1.35, 1.5),
    tyre=0.36,
)
BUBBLE = Chassis(
    "bubble",
    "-1.7,.3,.7 -1.62,.8,.74 -1.3,1.12,.8 -.65,1.54,.82 .25,1.54,.82 .75,1.08,.82 1.55,.86,.72 1.7,.3,.68",
    belt=0.95,
    tumble=0.3,
    rounding=0.14,
    axles=(-1.0, 1.05),
    tyre=0.33,
)
PICKUP = Chassis(
    "pickup",
    "-2.55,.48,.95 -2.53,1.2,.95 -.55,1.22,.97 -.42,1.88,.97 .7,1.88,.97 1.1,1.28,.97 2.48,1.2,.93 2.55,.48,.93",
    belt=1.2,
    tumble=0.2,
    rounding=0.07,
    axles=(-1.5, 1.65),
    tyre=0.45,
)
VAN = Chassis(
    "van",
    "-2.7,.42,1.05 -2.68,2.4,1.05 -2.55,2.58,1.05 -2.2,2.64,1.05 1.45,2.6,1.05 1.95,1.45,1.05 2.62,1.25,1 2.7,.42,1",
    belt=1.35,
    tumble=0.03,
    rounding=0.12,
    axles=(-1.6, 1.8),
    tyre=0.42,
)
CAMPER = Chassis(
    "camper",
    "-3,.45,1.15 -2.98,2.7,1.15 -2.8,2.95,1.15 -2.4,3,1.15 2.45,3,1.15 2.6,2.5,1.15 2.98,1.4,1.12 3,.45,1.1",
    belt=1.4,
    tumble=0.03,
    rounding=0.14,
    axles=(-1.6, 2.0),
    tyre=0.44,
)
COACH = Chassis(
    "coach",
    "-5.3,.42,1.25 -5.28,3,1.25 -5.1,3.3,1.25 -4.7,3.4,1.25 4.7,3.4,1.25 5.05,3.1,1.25 5.28,1.5,1.25 5.3,.42,1.22",
    belt=1.7,
    tumble=0.05,
    rounding=0.18,
    axles=(-3.0, 3.4),
    tyre=0.52,
)
RIG = Chassis(
    "rig",
    "-2.3,.55,1.2 -2.28,3.1,1.2 -2.1,3.4,1.2 -1.4,3.4,1.2 .1,3,1.15 .35,2.05,1.1 2.25,1.9,.78 2.3,.55,.78",
    belt=1.95,
    tumble=0.05,
    rounding=0.1,
    axles=(-1.5, 1.45),
    tyre=0.55,
)
CARS = (SALOON, ESTATE, BUBBLE, PICKUP)
ALL = (*CARS, VAN, CAMPER, COACH, RIG)
