"""A gothic bluegrass stomp in swung sixteenths: A (4 bars), A' (4), a hymn for B (8) and a break on a drone (4)."""

from ..drums import kit
from ..keys import church_bell, harmonium
from ..notation import beat, follow, tune
from ..piece import Part, Piece
from ..strings import acoustic_guitar, banjo, dobro, upright_bass
from ..voices import fiddle

A = "Em | Em | G Am | Em B7"
A2 = "Em | Em | C B7 | Em"
B = "Am | Em | C | G B7 | Am | Em | C Am | B7"
BREAK = "Em | Em | Em F | F B7"
SONG = f"{A} | {A2} | {B}"

BASS = follow(SONG, "1:4> 5 1> 5:2 3 | 1:4> 5 1> 3:2 L", "E2") + tune(
    "E2:6> E2:2 G2:4 E2 | E2:6> E2:2 Bb2 A2 G2:4 | E2:6> E2:2 F2:6> F2:2 | F2:4> A2 B2:2> A2 G2 F#2", at=16
)
CHOP = follow(SONG, "-:2 X. - X. - X. - X:1. X?.^", "G3")
DRONE = follow(f"{SONG} | {BREAK}", "X:8 X", "B3")
SLIDE = tune(
    "-:16 | -:6 G4:2 B4:4/ E4~ | -:16 | -:4 G4/ F#4:8~ | -:16 | -:6 B4:2 E5:4/ B4~ | -:16 | G4:4/ E4:12~"
) + tune("B4:6/ G4:2 E4:8~ | G4:4/ E4 Bb4:2 A4 G4:4 | E4+B4:8/~ F4+C5/~ | A4+C5:8~ F#4+B4/~", at=16)
STOMP = {"stomp": "X... x... X... x..."}
DRAG = {"stomp": "X... ..x. X... ...."}

HOOK = """
    E3:1> B3 E4 G3> B3 E4 A3> E4 Bb3> B3 E4 G3> B3 E4 D3 G3
    E3:1> B3 E4 G3> B3 E4 D4> E4 Bb3> A3 G3 D3 E3:2> B3+E4
"""
ROLL = "a:1> c d b> c d a> d b> c e a> c d b c | a:1> b d a> c d b> e d> c b a> b c d c"
BANJO = (
    tune(
        HOOK,
        "G3:1> B3 G4 D4> B3 G4 D4> B3 A3> C4 E4 A4> E4 C4 A3 C4",
        "B3:1> E4 G4 B3> E4 G4 E4 B3 F#4> D#4 B3 A3> F#3 A3 D#3 F#3",
        HOOK,
        "C4:1> E4 G4 C4> E4 G4 E4 C4 B3> D#4 A4 B3> D#4 F#4 D#4 B3",
        "E4:1> B3 G3 Bb3> A3 G3 D3 G3 E3:2> G3+B3+E4 G3:1 A3 Bb3 B3",
    )
    + follow(B, ROLL, "G3", at=8)
    + tune(
        "E3+B3+E4:3> E3+B3+E4 E3+B3+E4:2 -:4 G4:1> E4 D4 B3",
        "E3+B3+E4:3> E3+B3+E4 E3+B3+E4:2 Bb4:1> A4 G4 E4 G4> E4 D4 B3",
        "E3:1> B3 E4 G3> B3 E4 G4 E4 F3> C4 F4 A3> C4 F4 A4 F4",
        "C5:1> A4 F4 C4> F4 A4 C5 A4 B4> A4 F#4 D#4> B3 A3 F#3 D#3",
        at=16,
    )
)
TRAIN = {"kick": "X... .... X... ....", "brush": "..x. ..xo ..x. ..xo", "clap": ".... X... .... X..."}
TURN = TRAIN | {"clap": ".... X... .... X.x.", "snare": ".... .... ..o. .x.x"}
HYMN = {"kick": "X... x... X... x...", "snare": "..x. ..x. ..x. .ox.", "clap": ".... x... .... x..."}
FILL = {
    "kick": "X... x... X... x...",
    "snare": "..x. ..xo Xox. ....",
    "mid": ".... .... ...x xx..",
    "floor": ".... .... .... ..Xx",
}
GANG = {"kick": "X..x ..X. .... ....", "anvil": ".... .... X... ....", "clap": ".... .... X... ...."}
DRUMS = beat(
    *(TRAIN, TRAIN, TRAIN, TURN),
    *(TRAIN, TRAIN, TRAIN, FILL),
    *(HYMN, HYMN, HYMN, TURN),
    *(HYMN, HYMN, HYMN, FILL),
    *(GANG, GANG, HYMN, FILL),
)

FIDDLE = tune(
    "E5+B4:4>/ E5:1 D5 B4 D5 E5:2> G5 E5:1 D5 B4:2 | A4:1 Bb4 B4:2 D5 B4:1 A4 G4:2 E4:5~ -:1",
    "D5+G4:3>/ B4:1 D5:2 G5 E5+A4:3>/ C5:1 E5:2 A5 | G5:2> F#5:1 E5 B4:4 D#5:2> F#5 B4:3 -:1",
    "E5+B4:4>/ E5:1 D5 B4 D5 E5:2> G5 A5:1 Bb5 B5:2 | B5+E5:4>~ Bb5:1 A5 G5:2 A5:1 G5 E5:5~ -:1",
    "G5:2> E5:1 G5 E5:2 C5 F#5:2> D#5:1 F#5 D#5:2 B4 | E5+B4:12>/~ -:4",
    "E5+C5:8/~ A5+C5:6 G5:2 | G5+B4:6~ F#5:2 E5+B4:7~ -:1 | E5+G4:6/ D5:2 C5+G4:4 E5+G4 | D5+B4:8~ D#5+B4:7~ -:1",
    "E5+C5:4/ A5+C5 C6+E5:6>~ B5:2 | B5+E5:6>~ A5:2 G5+B4:7~ -:1",
    "G5+C5:6 E5:2 A5+C5:6> E5:2 | F#5+B4:8~ D#5+B4:4 B4:3 -:1",
    "E5+B4:2> E5+B4:1 E5+B4 E5+B4:2> E5+B4:1 E5+B4 G5+B4:4/ -",
    "E5+B4:2> E5+B4:1 E5+B4 E5+B4:2> E5+B4:1 E5+B4 Bb5:2/ A5 G5 -",
    "G5+B4:2> G5+B4:1 G5+B4 G5+B4:2> G5+B4:1 G5+B4 A5+C5:2> A5+C5:1 A5+C5 A5+C5:2> A5+C5:1 A5+C5",
    "C6+F5:8>/~ B5:1> A5 G5 F#5 D#5 C5 B4 -",
)
SCRUB = {"washboard": "x.Xo x.Xo x.Xo x.Xo", "stomp": ".... ..o. .... ..oo"}

PIECE = Piece(
    112.5,
    20,
    [
        [
            Part(upright_bass, 0, BASS),
            Part(harmonium, -5, DRONE, pan=-0.4),
            Part(acoustic_guitar, -4.5, CHOP, pan=0.55),
            Part(dobro, 0, SLIDE, pan=-0.25),
            Part(kit, -5, beat(*[STOMP] * 16, DRAG, DRAG, STOMP, STOMP)),
        ],
        [Part(banjo, 0, BANJO, pan=-0.25), Part(kit, -4, DRUMS)],
        [
            Part(fiddle, 0, FIDDLE, pan=0.3),
            Part(church_bell, -9, tune("E4 | E4", at=16), pan=-0.45),
            Part(kit, -11, beat(*[SCRUB] * 16) + beat(SCRUB, SCRUB, at=18)),
        ],
    ],
    swing=0.18,
)
