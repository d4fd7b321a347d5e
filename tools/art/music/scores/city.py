"""Horror surf noir: A (8 bars), A' (8), B (8) and a stop-time break (4). The riff leans on the flat fifth."""

from ..drums import kit
from ..keys import organ
from ..notation import beat, follow, tune
from ..piece import Part, Piece
from ..strings import electric_bass, surf_guitar, tremolo_guitar
from ..voices import sax, theremin

A = "Em | Em | C7 | B7 | Em | Em | F | B7"
A2 = "Em | Em | C7 | B7 | Am | Em | F B7 | Em"
B = "Am | Em | F | C | Am | F#m7b5 | C7 | B7"
BREAK = "Em | F | Em | B7"

BASS = (
    follow(f"{A} | {A2}", "1:4> -:2 1 5:4 3:2 5 | 8:4> 5:2 5. 3:4 1:2 L", "E2")
    + follow(B, "1:4> 3 5 8 | 1:4> 5 3 1:2 L", "E2", at=16)
    + tune("E2:3> E2 E2:2 -:4 G2:2 E2 | F2:3> F2 F2:2 -:4 A2:2 F2 | E2:3> E2 E2:2 -:4 G2:2 A#2", at=24)
    + tune("B2:2> B2 A2 A2 G2 G2 F#2 F2", at=27)
)
ORGAN = (
    follow(f"{A} | {A2}", "-:4 X:2. X:4 -:2 X:2. - | -:4 X:2. X:10", "G3")
    + follow(B, "X:16", "A3", at=16)
    + follow(BREAK, "X:3>. X. X:10", "G3", at=24)
)
# Where the bass and organ are alone, this guitar answers them.
SHADOW = tune(
    "G4+B4+E5:8~ - | -:4 F#5 E5:8~ | G4+Bb4+E5:16~ | F#4+A4+D#5",
    "G4+B4+E5:8~ - | -:8 E5:4 B4 | F4+A4+F5:16~ | A4+B4+D#5",
    "G4+B4+F#5:8~ - | -:8 G5:4 F#5 | G4+Bb4+E5:16~ | F#4+A4+D#5",
    "E4+A4+C5~ | G4+B4+E5 | A4+C5:8 A4+D#5 | G4+C#5+F#5:16~",
) + follow(B, "-:2 b:4 c d:6", "A3", at=16)
TICK = {"kick": "x... ..o. x... ....", "rim": ".... x.o. .... x..."}
STOP = {"kick": "x..x ..x. .... ....", "rim": ".... .... x... x..."}

HOOK = """
    E3:2> E3. G3 E3. Bb3:3> B3 G3:2 | E3:2> E3. D#3 E3 G3> F#3 E3:4~
    E3:2> E3. G3 E3. Bb3:3> C4 G3:2 | B3:2> A3 F#3 D#3 C4:3> B3:5~
"""
RIFF = tune(
    HOOK,
    "E3:2> E3. G3 E3. Bb3:3> B3 G3:2 | E4:3> D#4 B3:2 G3 Bb3> A3 G3",
    "F3:2> F3. A3 F3. B3:3> C4 A3:2 | B3:2> B3 - B3> A3 G3 F#3 D#3",
    HOOK,
    "A3:2> A3. C4 A3. Eb4:3> E4 C4:2 | B3:2> G3 E3 G3 B3:8/~",
    "C4:2> A3 F3 A3 B3> A3 F#3 D#3 | E3:8>~ E4:1 D4 C4 B3 A3 G3 F#3 G3",
    "A3:8* C4:4* E4* | G4:8* E4:4* B3* | A3:8* C4:4* F4* | E4:12* G3:4*",
    "A3:8* C4:4* E4* | F#4:8* E4:4* C4* | Bb3:8* C4:4* E4* | D#4:8* B3:4* A3*",
    "E3+B3+G4:3> E3+B3+G4 E3+B3+G4:6~ -:4 | F3+C4+A4:3> F3+C4+A4 F3+C4+A4:6~ -:4",
    "E3+B3+G4:3> E3+B3+G4 E3+B3+G4:6~ -:4 | B4:1> Bb4 A4 G#4 G4 F#4 F4 E4 D#4> D4 C4 B3 A3 G3 F#3 D#3",
)
SURF = {"kick": "X... .... x.x. ....", "snare": ".... X.x. .... X...", "hat": "x.o. .... x.o. ..o."}
OPEN = SURF | {"crash": "x... .... .... ...."}
TURN = SURF | {"snare": ".... X.x. ..o. X.xx"}
FILL = {
    "kick": "X... .... x... ....",
    "snare": ".... X.xx Xx.. ....",
    "high": ".... .... ..xx ....",
    "floor": ".... .... .... Xxxx",
}
RIDE = {"kick": "X... ..x. x... ....", "snare": ".... X... .... X..o", "ride": "x... x... x... x..."}
HITS = {
    "kick": "X..X ..X. .... ....",
    "snare": "X..x ..X. .... ....",
    "mid": ".... .... ..xx x...",
    "floor": ".... .... .... .xXx",
}
ROLL = {"kick": "X... x... x... x...", "snare": "oooo oxox xxxx XxXX"}
VERSE = (OPEN, SURF, SURF, TURN, SURF, SURF, SURF, FILL)

THEREMIN = tune(
    "B4:8 E5:4 G5 | F#5:6 E5:2 B4:8~ | E5:4 G5 Bb5:8~ | A5:6 F#5:2 D#5:6 -:2",
    "B4:8 E5:4 G5 | B5:12~ G5:4 | A5:6 G5:2 F5:8 | D#5:4 F#5 B4:6~ -:2",
) + tune(
    "E5:12~ A5:4 | B5:12~ G5:4 | C6:8~ A5 | G5:14~ -:2 | E5:8 A5:4 C6 | C6:8~ A5 | G5:8 Bb5~ | B5:14~ -:2",
    at=16,
)
SAX = tune(
    "-:2 B3 E4 G4 Bb4:3> B4 G4:2 | Bb4:2> A4 G4 E4:6~ -:4 | -:2 E4 G4 Bb4 C5:4>/ Bb4:2 G4 | F#4:6~ A4:2 F#4:4 -",
    "-:2 A4 C5 A4 Eb5:3> E5 C5:2 | B4:6~ G4:2 E4:4 -:2 G4 | A4:4> C5 B4:2> A4 F#4 D#4 | E4:10~ -:6",
    at=8,
) + tune("-:8 B4:2> Bb4 G4 E4 | -:8 C5:2> B4 A4 F4 | -:8 E5:2> D5 B4 G4 | F#4:4> A4 B4:8/~", at=24)
SHAKE = {"tambourine": ".... X... ..o. X...", "floor": "x..o ..x. .... ..o."}
JUNGLE = {"tambourine": ".... X... .... X...", "floor": "x.ox ..x. x.o. ..x.", "mid": ".... x... ...o x..."}

PIECE = Piece(
    160,
    28,
    [
        [
            Part(electric_bass, 0, BASS),
            Part(organ, -3, ORGAN, pan=-0.45),
            Part(tremolo_guitar, -5, SHADOW, pan=0.55),
            Part(kit, -8, beat(*[TICK] * 24, *[STOP] * 3, TICK)),
        ],
        [
            Part(surf_guitar, 0, RIFF, pan=-0.2),
            Part(kit, -2.5, beat(*VERSE * 2, RIDE | {"crash": OPEN["crash"]}, *[RIDE] * 6, FILL, *[HITS] * 3, ROLL)),
        ],
        [
            Part(theremin, 0, THEREMIN, pan=0.25),
            Part(sax, 0, SAX, pan=0.35),
            Part(kit, -8, beat(*[SHAKE] * 16, *[JUNGLE] * 8)),
        ],
    ],
)
