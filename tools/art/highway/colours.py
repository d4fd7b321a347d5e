"""The Highway's colours: ochre, rust and magenta, against teal."""

ASPHALT, SAND, ROCK, RUST, CONCRETE = "#a47464", "#e3a552", "#d9773c", "#9a4526", "#e2c9a4"
SHADOW, DEEP, GLASS, SHINE = "#14505c", "#0c2c38", "#123c48", "#f59a5a"
ORANGE, MUSTARD, MAGENTA, PINK, TEAL, MINT = "#f5822a", "#f7c33c", "#d9388a", "#ff9ec4", "#2aa5a0", "#9fe8d0"
CREAM, CHROME, GALVANISED, IRON, SIGN_GREEN = "#fff0d0", "#d4e4e0", "#8fb4b4", "#23424c", "#0f7468"
SMOG = "#ffa861"  # the level's `mist`, into which the ground and the foot of the sky both fade
PAINTWORK = (TEAL, MUSTARD, "#e060a0", CREAM, "#58b8e0", ORANGE, MINT, "#3a8494")
