"""Short calls over the music. Those that sound in a fight keep to E and B, which every piece's chords can bear."""

from ..drums import kit
from ..keys import church_bell, full_organ, harmonium, organ
from ..notation import beat, tune
from ..piece import Part, Stinger
from ..strings import acoustic_guitar, electric_bass, fuzz_guitar, surf_guitar
from ..voices import choir, fiddle, horns, theremin

WAVE = [
    Part(horns, 0, tune("E4+B4:2>. E4+B4>. Bb4+E5:1 B4+E5:5>~ -:6"), pan=0.2),
    Part(surf_guitar, -2, tune("E3:2> E3 Bb3:1 B3:7>~ -:4"), pan=-0.25),
    Part(kit, -3, beat({"floor": "X.X. .X.. .... ....", "snare": ".... xX.. .... ...."})),
]
CLEAR = [
    Part(surf_guitar, 0, tune("B3:1 E4 G4 B4 E4+G4+B4+F#5:12>~"), pan=-0.25),
    Part(organ, -7, tune("-:4 E4+B4+E5:8 -:4"), pan=0.4),
    Part(kit, -9, beat({"rim": "o.o. .... .... ....", "ride": ".... X... .... ....", "kick": ".... x... .... ...."})),
]
BOSS = [
    Part(horns, 0, tune("E4+B4:3>. F4+C5>. E4+Bb4+E5:10>~ | E4+Bb4+E5:4 -:12"), pan=0.2),
    Part(full_organ, -2, tune("E4+G4+B4:3 F4+A4+C5 E4+G4+Bb4+C#5:10 | E4+G4+Bb4+C#5:5 -:11"), pan=0.15),
    Part(fuzz_guitar, -2, tune("E3:3> F3> E3:10>~"), pan=-0.35),
    Part(church_bell, -4, tune("-:6 E4:10"), pan=-0.3),
    Part(kit, -3, beat({"floor": "X..X ..X. oooo xxxX", "crash": ".... ..X. .... ...."})),
]
WON = [
    Part(horns, 0, tune("G4+E5:3> G4+C5:1 G4+E5:2 A4+F#5:3> A4+D5:1 A4+F#5:2 A4+A5:4 | B4+G#5:10>~ -:6"), pan=0.2),
    Part(surf_guitar, -3, tune("C3+G3+E4:6> D3+A3+F#4:10* | E3+B3+E4+G#4:16>~"), pan=-0.25),
    Part(electric_bass, -5, tune("C3:6 D3 B2:4 | E2:12 -:4")),
    Part(
        kit,
        -4,
        beat(
            {"kick": "X... ..X. .... ....", "snare": "X..x ..X. .xxx XxXX"},
            {"kick": "X... .... .... ....", "crash": "X... .... .... ...."},
        ),
    ),
]
LOST = [
    Part(theremin, 0, tune("B5:3 Bb5 G5 F5 E5:4~ | E4:8~ -"), pan=-0.15),
    Part(organ, -3, tune("G3+B3+E4:6 A3+C4+F4 G3+B3+E4:4 | G3+B3+E4:8 -"), pan=0.4),
    Part(church_bell, -2, tune("-:12 E4:4"), pan=-0.3),
    Part(kit, -8, beat({"floor": "X... ..x. .... X..."})),
]
# The theme's opening, with its flat fifth raised to a sixth, over a plagal close in the major.
DAWN = [
    Part(fiddle, 0, tune("E4:3 G#4:1 B4:2 C#5:6~ B4:2 E5 | G#5:14>~ -:2"), pan=0.25),
    Part(choir, -2, tune("B3+E4+G#4:6 C#4+E4+A4:10 | E4+G#4+B4:14 -:2")),
    Part(harmonium, -7, tune("E3+B3:6 A3+E4:10 | E3+B3:14 -:2"), pan=-0.3),
    Part(acoustic_guitar, -4, tune("E3:2 B3 G#4 A3 E4 A4 C#5 E5 | E3+B3+E4+G#4+B4+E5:16>"), pan=-0.45),
]

STINGERS = {
    "sting-wave": Stinger(160, 1.6, -18, WAVE),
    "sting-clear": Stinger(150, 2.0, -19, CLEAR),
    "sting-boss": Stinger(130, 3.2, -17, BOSS),
    "sting-won": Stinger(140, 3.6, -17, WON),
    "sting-lost": Stinger(115, 3.8, -18, LOST),
    "sting-dawn": Stinger(96, 5.8, -18, DAWN),
}
