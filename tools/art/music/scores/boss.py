"""A Phrygian chase in threes against four: A (4 bars), A' (4), B (8) rising by steps, and a chromatic break (4)."""

from ..drums import kit
from ..keys import full_organ
from ..notation import beat, follow, tune
from ..piece import Part, Piece
from ..strings import electric_bass, fuzz_guitar
from ..voices import horns

B = "Am | Am | Bb | Bb | C | C | B | B7"
BREAK = "Em | F | F# | B7"

HOOK = "E3:2> E3. E3. F3> E3. E3. G3> E3. | E3:2. Bb3:4> A3:2 G3> F3 E3 F3"
A = f"{HOOK} | E3:2> E3. E3. F3> E3. E3. G3> E3. | F3:6> F3 D3:4"
A2 = f"{HOOK} | C3:2> C3. C3. G3> C3. C3. C4> C3. | B2:6> B3 F3:4"
THREES = "1:2> 1. 1. 1> 1. 1. 1> 1."

BASS = tune(A, A2.replace("C3", "C4").replace("B2", "B3"), shift=-12) + follow(
    f"{B} | {BREAK}", "1:2> 1 1 8> 1 1 8> 1", "E2", at=8
)
ORGAN = (
    tune("G4+B4+E5:6> A4+C5+F5 G4+B4+E5:4 | -:2 Bb4+D5+F5:4> -:2 E4 F4 G4 F4")
    + tune("G4+B4+E5:6> A4+C5+F5 B4+E5+G5:4 | A4+C5+F5:12> A4+D5+F5:4", at=2)
    + tune("G4+B4+E5:6> A4+C5+F5 G4+B4+E5:4 | -:2 Bb4+D5+F5:4> -:2 E4 F4 G4 F4", at=4)
    + tune("G4+C5+E5:6> G4+C5+E5 C5+E5+G5:4 | B4+D#5+F#5:12> A4+C5+F5:4", at=6)
    + follow(B, "a+d:2> c b a+d> c b a+d> c", "E4", at=8)
    + tune("G4+B4+E5:16 | A4+C5+F5 | A#4+C#5+F#5 | A4+D#5+B5", at=16)
)
WAR = {"floor": "X... ..X. .... X...", "mid": "..o. o... o.o. ..oo"}

RIFF = (
    tune(A, A2)
    + follow(B, f"1:12> 1:2. 1. | {THREES}", "A2", at=8)
    + tune("E3:6> - E3:2. E3. | F3:6> - F3:2. F3. | F#3:6> - F#3:2. F#3. | B2:2> B2 B2 B2 C3> C3 D3 D#3", at=16)
)
HORNS = tune(
    "B4+E5:6>/ C5+F5 B4+G5:4 | -:2 F5+Bb5:4> E5+A5:2 D5+G5 C5+F5 B4+E5 - | G4+E5:12>~ C5+G5:4 | B4+F#5:10>~ -:6",
    "A4+E5:12>~ A4+C5:4 | C5+E5:6 C5+A5:8>~ -:2 | Bb4+F5:12>~ Bb4+D5:4 | D5+F5:6 D5+Bb5:8>~ -:2",
    "C5+G5:12>~ C5+E5:4 | E5+G5:6 E5+C6:8>~ -:2 | D#5+B5:12>~ D#5+A5:4 | B4+F#5:6 B4+D#5:8~ -:2",
    "G4+E5:4> -:12 | A4+F5:4> -:12 | A#4+F#5:4> -:12 | B4+F#5:12>/~ -:4",
    at=4,
)
THRASH = {"kick": "X... ..x. x... ..x.", "snare": ".... X... .... X...", "hat": "x.o. ..o. x.o. ..o."}
DOUBLE = {"kick": "X.x. ..x. x.x. ..x.", "snare": ".... X... .... X...", "ride": "x... x... x... x..."}
CRASH = {"crash": "x... .... .... ...."}
FILL = {
    "kick": "X... ..X. .... X...",
    "snare": "X.xx ..X. xx.. ....",
    "high": ".... .... ..xx ....",
    "floor": ".... .... .... Xxxx",
}
HIT = CRASH | {"kick": "X... .... .... x.x.", "snare": "X... ..xx .... ....", "mid": ".... .... xxxx ...."}
ROLL = {"kick": "X... x... x... x...", "snare": "xoxo xoxx xxxx XxXX"}
DRUMS = beat(
    *(THRASH | CRASH, THRASH, THRASH, FILL) * 2,
    *(DOUBLE | CRASH, DOUBLE, DOUBLE, DOUBLE),
    *(DOUBLE | CRASH, DOUBLE, DOUBLE, FILL),
    *(HIT, HIT, HIT, ROLL),
)

PIECE = Piece(
    180,
    20,
    [
        [Part(electric_bass, 0, BASS), Part(full_organ, -0.5, ORGAN, pan=0.2), Part(kit, -4, beat(*[WAR] * 20))],
        [Part(fuzz_guitar, 0, RIFF, pan=-0.3), Part(horns, 0, HORNS, pan=0.25), Part(kit, -1, DRUMS)],
    ],
)
