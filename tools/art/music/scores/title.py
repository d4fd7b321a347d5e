"""The theme, a slow noir strut: the guitar states it (4 bars), the theremin takes it up (4), and both climb (4)."""

from ..drums import kit
from ..keys import church_bell, organ
from ..notation import beat, follow, tune
from ..piece import Part, Piece
from ..strings import electric_bass, surf_guitar
from ..voices import choir, theremin

A = "Em | C7 | Am F | B7"
A2 = "Em | C7 | F B7 | Em"
B = "Am | Em | C F#m7b5 | B7"
SONG = f"{A} | {A2} | {B}"

OPENING = "E3:3> G3:1 B3:2 Bb3:6>~ B3:2 E4 | G4:3> E4:1 C4:2 Bb3:8~ G3:2"
GUITAR = (
    tune(OPENING, "A3:3> C4:1 E4:4 F4:3> E4:1 C4:2 A3 | B3:8>~ -:1 C4 B3 A3 G3:2 F#3")
    + follow(A2, "1:4> X:2?. -:2 1:2 5? X:4?~", "E3", at=4)
    + tune("A3:8* C4* | B3:8* G3* | E4:8* C4* | B3:8* B3:1> A3 G3 F#3 G3:2 D#3", at=8)
)
THEREMIN = tune(OPENING, "A3:3> C4:1 F4:4 F#4:3> D#4:1 B3:2 D#4 | E4:12~ -:4", at=4, shift=12) + tune(
    "E5:6 A5:2 C6:6>~ B5:2 | B5:6~ G5:2 E5:6~ -:2 | G5:6 E5:2 A5:4 C6 | B5:8>~ F#5:6 -:2", at=8
)
STRUT = {"kick": "X... ...o x.x. ....", "snare": ".... X... .... X...", "ride": "x... x..o x... x..o"}
FILL = {
    "kick": "X... .... x... ....",
    "snare": ".... X..o xx.. ....",
    "mid": ".... .... ..xx ....",
    "floor": ".... .... .... X.xx",
}
CRASH = STRUT | {"crash": "x... .... .... ...."}

PIECE = Piece(
    100,
    12,
    [
        [
            Part(surf_guitar, 0, GUITAR, pan=-0.25),
            Part(theremin, 0.5, THEREMIN, pan=0.25),
            Part(electric_bass, -3, follow(SONG, "1:4> 5:3 5:1. 1:4> 5:2 3 | 1:4> 3:3 5:1 1:4> 5:2 L", "E2")),
            Part(organ, -7, follow(f"{A} | {A2}", "X:6 -:6 X:4 | X:6 X:2. X:8", "B3"), pan=0.45),
            Part(choir, -5, follow(B, "a+b+c:8 a+b+c", "B3", at=8)),
            Part(church_bell, -8, tune("E4") + tune("E4", at=7), pan=-0.45),
            Part(kit, -4.5, beat(*(CRASH, STRUT, STRUT, FILL) * 3)),
        ]
    ],
    swing=0.25,
)
