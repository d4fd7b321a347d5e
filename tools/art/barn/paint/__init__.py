"""The pictures in the Barn's atlas. Those that are pale take their colour from the vertices."""
