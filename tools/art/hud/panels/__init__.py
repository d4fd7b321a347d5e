"""The art of the story's comic panels: backdrops, and the figures that stand before them."""
