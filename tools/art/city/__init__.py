"""The City level: its scenery, its atlas and its map. `python -m art.city` writes all three."""
