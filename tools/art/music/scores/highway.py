"""Desert rock at a gallop: A (8 bars, Dorian), B (8, the trumpet's climb), a Phrygian break (4) and A' (4)."""

from ..drums import kit
from ..keys import church_bell
from ..notation import beat, follow, tune
from ..piece import Part, Piece
from ..strings import acoustic_guitar, electric_bass, fuzz_guitar, tremolo_guitar
from ..voices import trumpet, whistle

A = "Em | Em | G | A | Em | Em | C | D"
B = "C | G | D | Em | C | Am | B | B7"
BREAK = "Em | F | Em | F"
A2 = "Em | G | C | B7"

DRIVE = "1:3> 1:1. 1:2 1. 8 1. 5 1 | 1:3> 1:1. 1:2 1. 5:4 8:2 5"
BASS = (
    follow(f"{A} | {B}", DRIVE, "E2") + follow(BREAK, "1:6> 1:2. 5:4 1", "E2", at=16) + follow(A2, DRIVE, "E2", at=20)
)
GALLOP = "X:2> X:1? X?^ X:2 X:1? X?^ X:2> X:1? X?^ X:2 X^"
STRUM = follow(f"{A} | {B}", GALLOP, "G3") + follow(A2, GALLOP, "G3", at=20)
SHIMMER = (
    follow(A, "X:16~ | -:4 c b:8~", "D4")
    + follow(B, "a:6 b c:4 | X:16~", "D4", at=8)
    + follow(BREAK, "a:2 b c d:4 c:2 b:4~", "B3", at=16)
    + follow(A2, "X:16~", "D4", at=20)
)
HOOVES = {"kick": "x... .... x... ....", "hoof": "..oo x... ..oo x..."}

HOOK = "E3:3> E3:1. E3:2. G3> E3. D3 E3:4> | E3:1. E3. E3:2. Bb3> A3 G3 A3/ G3 D3"
ON_G = "G3:3> G3:1. G3:2. D4> G3. E3 G3:4>"
ON_C = "C3:3> C3:1. C3:2. G3> C3. A2 C3:4>"
RIFF = (
    tune(HOOK, ON_G, "A3:3> A3:1. A3:2. E4> D4 A3 G3 D3", HOOK, ON_C, "D3:3> D3:1. D3:2. A3> G3 E3 D3:4>")
    + follow("C | G | D | Em | C | Am | B", "1:6> 1:1. 1. 1:2. 1:4> 1:1. 1.", "C3", at=8)
    + tune(
        "B2:2> B2. B2. B2. B3> A3 G3 F#3",
        "E3:10> -:6 | F3:6> F3:2. F3:4> - | E3:10> -:6 | F3:2. F3. F3. F3. F3 F3 G3> F3",
        "E3:3> E3:1. E3:2. G3> E3. D3 E3:4>",
        ON_G,
        ON_C,
        "B2:2> B2. B3> B2. A3> G3 F#3 B2",
        at=15,
    )
)
ROCK = {"kick": "X..x ..x. ..x. ....", "snare": ".... X... .... X...", "hat": "x.o. ..o. x.o. ..o."}
PUSH = ROCK | {"kick": "X.x. ..x. x.x. ....", "snare": ".... X..o .... X..o"}
CRASH = {"crash": "x... .... .... ...."}
FILL = {
    "kick": "X... ..x. ..x. ..x.",
    "snare": ".... X... Xx.. ....",
    "high": ".... .... ...x x...",
    "floor": ".... .... .... .xXx",
}
WIDE = {"kick": "X... ..xx ..x. ....", "snare": ".... X... .... X...", "ride": "x... x... x... x..."}
HALF = {"kick": "X... ..x. .... ....", "snare": ".... .... X... ....", "floor": ".... x... .... x.xx"}
MARCH = {"kick": "X... x... x... x...", "snare": "x.rr x.rr x.xx XxXX"}
DRUMS = beat(
    *(ROCK | CRASH, PUSH, ROCK, PUSH, ROCK, PUSH, ROCK, FILL),
    *(WIDE | CRASH, WIDE, WIDE, PUSH, WIDE | CRASH, WIDE, WIDE, FILL),
    *(HALF | CRASH, HALF, HALF, MARCH),
    *(ROCK | CRASH, PUSH, ROCK, FILL),
)

TRUMPET = tune(
    "E4:3 G4:1 B4:12>~ | -:4 A4:2 B4 E5:4> D5:2 B4 | D5:10>~ B4:2 A4 B4 | C#5:4 A4:1 B4 A4:8~ -:2",
    "E4:3 G4:1 B4:12>~ | -:4 A4:2 B4 E5:4> F#5:2 G5 | E5:10>~ D5:2 C5 E5 | D5:4 A4:8~ -:4",
    "C5+E5:6> D5+F#5:2 E5+G5:8>~ | B4+G5:4 A4+F#5:2 G4+E5 B4+D5:6~ -:2",
    "A4+D5:6> C5+E5:2 D5+F#5:8>~ | B4+G5:2 A4+F#5 G4+E5:10~ -:2",
    "C5+E5:6> D5+F#5:2 E5+G5:8>~ | C5+A5:8>~ B4+G5:2 A4+F#5 C5+E5:4 | D#5+F#5:6> E5+G5:1 D#5+F#5 B4+E5:4 B4+D#5",
    "F#4+B4:12~ -:4",
) + tune("E4:3 G4:1 B4:8>~ E5:4 | D5:10>~ B4:2 D5 G5 | G5:6>~ F#5:2 E5:4 C5 | B4:4> C5:1 B4 A4:2 F#4:6~ -:2", at=20)
WHISTLE = tune("E5:3 G5:1 B5:12~ | C6:6 A5:2 F5:6~ -:2 | G5:3 B5:1 E6:12~ | C6:4 A5 F5:6~ -:2", at=16)
BELL = tune("E4 | - | E4", at=16) + tune("E4") + tune("E4", at=11)
SPURS = {"tambourine": "..oo X... ..oo X...", "floor": "x... .... x... ..o."}

PIECE = Piece(
    135,
    24,
    [
        [
            Part(electric_bass, 0, BASS),
            Part(acoustic_guitar, -4, STRUM, pan=-0.5),
            Part(tremolo_guitar, -3, SHIMMER, pan=0.45),
            Part(kit, -9, beat(*[HOOVES] * 24)),
        ],
        [Part(fuzz_guitar, 0, RIFF, pan=-0.15), Part(kit, -1.5, DRUMS)],
        [
            Part(trumpet, 0, TRUMPET, pan=0.25),
            Part(whistle, -1.5, WHISTLE, pan=-0.3),
            Part(church_bell, -8, BELL, pan=0.45),
            Part(kit, -10, beat(*[SPURS] * 16) + beat(*[SPURS] * 4, at=20)),
        ],
    ],
)
