"""The pictures in the base atlas. Pale grey ones take their colour from the vertices."""
