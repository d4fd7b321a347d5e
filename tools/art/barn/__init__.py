"""The Barn level: its scenery, its atlas and its map. `python -m art.barn` writes all three."""
