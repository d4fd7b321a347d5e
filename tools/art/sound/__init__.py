"""The game's sound effects, synthesised from noise and sines. `python -m art.sound` writes them."""
