"""The game's music, played from the scores in `scores/` on modelled instruments. `python -m art.music` writes it."""
