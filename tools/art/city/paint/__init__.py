"""The pictures in the City's atlas. Pale grey ones take their colour from the vertices."""
