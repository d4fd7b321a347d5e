"""Severed zombie parts, about 120 units tall and centred: streak icons when small, menu art when large."""

from art.hud.drawing import Art, fill, stack
from art.hud.inking import inked, shaded, solid
from art.hud.palette import BLOOD, BONE, BRAIN, CLOTH, GUNMETAL, INK, PAPER, RED, RED_SHADE, SKIN, YELLOW
from art.hud.shapes import blob, drip, flicks, oval, poly, ribbon, rounded, tube, union, webbed


def stump(x: float, y: float, angle: float, radius: float) -> Art:
    """Raw meat with the bone poking out; at angle 0 the bone points down."""
    meat = union(
        oval(0, 0, radius, radius * 0.45), *(oval(k * radius, 3, radius * 0.3) for k in (-0.7, -0.25, 0.3, 0.72))
    )
    bone = webbed(union(ribbon("0,1 0,17", 8, 7), oval(-4, 19, 5), oval(4, 19, 5)), 1.5)
    return (solid(meat, BLOOD, 3, 2.6) + solid(bone, BONE, 2.5, 2.4)).at(x, y, angle=angle)


def teeth(rows: tuple[tuple[float, float, float, float], ...]) -> Art:
    """Each tooth is x, y, length (negative grows up) and tilt."""
    return stack(
        solid(rounded(poly([(-2.9, 0), (2.9, 0), (2.4, length), (-2.2, length * 0.86)]), 1), BONE, 1.3, 1.1).at(
            x, y, angle=tilt
        )
        for x, y, length, tilt in rows
    )


def head(pitch: float = 4) -> Art:
    skull = blob("19,36 30,14 54,6 79,14 91,36 89,55 92,68! 82,80 78,102 69,122 52,125 39,114 31,86 19,73! 20,56")
    wound = poly("48,-4 51,14 58,16 60,25 69,23 74,32 81,29 91,40 104,30 95,-4")
    lobes = union(oval(60, 12, 11), oval(73, 12, 11), oval(84, 22, 10), oval(86, 32, 7), oval(70, 24, 14))
    mouth = blob("39,84 47,80 58,82 69,79 77,82 75,98 69,113 56,116 46,110 41,97")
    run = webbed(
        union(ribbon("50,13 58,18 61,26 69,25 74,33 81,31 90,40", 3, 5, 3), drip(61, 26, 11, 3), drip(86, 38, 16, 2.6)),
        1,
    )
    drool = webbed(
        union(blob("47,112 57,117 69,113 68,122 54,126 46,120"), drip(53, 122, 15, 4.2), drip(64, 121, 8, 3.2)), 1.6
    )
    return stack(
        [
            fill(blob("52,8! 46,-3! 42,4! 30,-3! 31,6! 16,5! 22,13! 8,18! 16,23! 6,36! 14,35! 12,50! 24,44!"), INK),
            solid(blob("21,52 12,46 7,53 10,60! 14,61! 11,65! 20,73"), SKIN, 3, 2.6),
            fill(flicks(2, "11,52 16,55 17,65"), INK),
            solid(lobes, BRAIN, 4, 2.8),
            fill(
                flicks(2, "56,7 62,10 61,16 66,19", "72,3 70,10 76,14 74,21", "88,18 82,20 83,27", "78,8 82,11 81,15"),
                INK,
            ),
            solid(skull - wound, SKIN, 8, 3.2, pitch),
            inked(run, RED, 1.2),
            # Hollow cheeks and sockets carry the face at icon size.
            fill(
                union(
                    blob("24,73! 36,75 39,88 40,104! 33,88"),
                    blob("25,50 36,40 53,47 53,62 42,71 29,66"),
                    blob("63,48 76,43 87,50 84,64 72,67 64,60"),
                ),
                SKIN.shade,
            ),
            fill(
                union(blob("26,44! 40,44 55,53! 50,63 39,67 29,61"), blob("62,53! 73,46 87,44! 84,59 75,64 66,61")), INK
            ),
            fill(oval(40, 56, 8.6, 8.2) - poly("26,40 56,40 56,56 26,46"), YELLOW),
            fill(oval(42, 57, 1.9), INK),
            fill(oval(75, 55, 5, 4.6) - poly("60,40 90,40 90,48 60,55"), YELLOW),
            fill(oval(74, 56, 1.3), INK),
            fill(flicks(0.9, "32,55 35,57 38,56", "36,63 38,60 40,60"), RED),
            fill(blob("59,60! 65,71 63,76! 59,73! 54,77! 52,72"), INK),
            fill(flicks(4.4, "22,40 38,39 56,51", "61,51 72,42 88,40"), INK),
            fill(
                flicks(
                    1.7,
                    "28,33 40,31 52,37",
                    "56,38 58,45 57,52",
                    "22,71 32,73 38,80",
                    "90,67 82,71 78,78",
                    "31,69 40,72 48,68",
                    "68,68 75,69 81,65",
                    "36,92 38,104 43,113",
                    "28,27 36,19 46,16",
                    "30,20 35,27",
                    "35,16 39,23",
                    "41,13 44,20",
                ),
                INK,
            ),
            fill(mouth.buffer(2.4), RED_SHADE),
            fill(mouth, INK),
            shaded(blob("49,106 53,97 62,96 69,101 66,112 55,113"), BLOOD, 3),
            fill(flicks(1.4, "60,98 59,103 60,108"), INK),
            teeth(
                (
                    (44, 82, 8, -6),
                    (51, 81, 11, 2),
                    (58, 82, 9, -3),
                    (71, 80, 10, 8),
                    (49, 112, -8, 14),
                    (56, 115, -7, 0),
                    (67, 113, -9, -10),
                )
            ),
            inked(drool, RED, 1.3),
            fill(flicks(1.2, "64,83 65,92 64,100"), RED),
        ]
    ).at(-52, -62)


def arm(pitch: float = 4, sleeve_length: float = 0) -> Art:
    """A clawing hand. With a sleeve length it stays attached, and runs off the bottom of its frame."""
    fingers = ("31,44 19,30 15,17", "39,36 32,17 33,1", "50,34 51,13 57,-2", "60,38 70,21 79,12", "60,62 76,58 86,46")
    palm = blob("27,44 36,32 52,29 65,37 67,58 59,76 40,76 30,62")
    hand = webbed(
        union(palm, ribbon("49,68 48,86 47,112", 23, 23, 30), *(tube(f, 13, 9.5, 11, 8.5, 7.5) for f in fingers)), 1.2
    )
    nails = ((15, 17, -8), (33, 1, 10), (57, -2, 28), (79, 12, 52), (86, 46, 36))
    claw = solid(blob("-3.4,1 -2.6,-5 1.5,-11! 3.4,-3 2.6,2"), BLOOD, 1.4, 1.6)
    end = 114 + sleeve_length
    sleeve = poly(
        [
            (31, 97),
            (37, 102),
            (41, 93),
            (48, 101),
            (55, 92),
            (58, 101),
            (65, 96),
            (66 + sleeve_length * 0.1, end),
            (28 - sleeve_length * 0.1, end),
        ]
    )
    gash = webbed(
        union(flicks(3.6, "32,52 39,59 43,68", "37,47 46,56 51,68", "44,46 51,52 55,60"), drip(49, 65, 13, 2.4)), 0.5
    )
    return stack(
        [
            solid(hand, SKIN, 5, 3.2, pitch),
            *(claw.at(x, y, angle=a) for x, y, a in nails),
            fill(
                flicks(
                    1.6,
                    "16,32 20,30 23,27",
                    "28,19 32,18 36,16",
                    "47,13 51,14 55,14",
                    "66,18 69,22 73,24",
                    "74,53 76,57 77,62",
                    "31,47 44,40 60,43",
                    "61,53 57,63 56,72",
                    "39,80 48,82 57,79",
                    "36,31 40,30 44,29",
                    "48,28 53,28 56,30",
                ),
                INK,
            ),
            inked(gash, RED, 0.9),
            solid(sleeve, CLOTH, 7, 3, pitch),
            fill(flicks(2, [(41, 104), (38, 108 + sleeve_length * 0.2), (39, 112 + sleeve_length * 0.6)]), INK),
            Art() if sleeve_length else stump(47, 115, 0, 19),
        ]
    ).at(-48, -62)


def leg() -> Art:
    trouser = union(
        ribbon("34,20 52,40 62,54", 34, 31, 27), oval(62, 54, 13.5), poly("48,52 75,57 66,84 61,77 56,86 51,77 43,82")
    )
    boot = blob("37,95! 59,98! 62,106 80,109 87,118 86,124! 32,124! 33,110")
    return stack(
        [
            solid(ribbon("57,70 49,102", 20, 16), SKIN, 4, 3),
            solid(trouser, CLOTH, 6, 3.2, 4),
            inked(blob("60,47 68,46 72,54 66,60 61,56"), SKIN.base, 1.6),
            fill(flicks(2, "48,48 53,53 54,60", "38,34 45,36 52,34"), INK),
            solid(boot, GUNMETAL, 4, 3.2),
            inked(poly("31,121 88,121 87,129 54,129 52,126 48,130 31,130"), PAPER, 2.4),
            fill(flicks(2.6, "52,102 60,101", "54,108 63,105", "61,112 68,107"), PAPER),
            stump(33, 19, 138, 18),
        ]
    ).at(-52, -64)
