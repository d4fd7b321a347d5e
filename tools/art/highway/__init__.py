"""The Highway level: its scenery, its atlas and its map. `python -m art.highway` writes all three."""
