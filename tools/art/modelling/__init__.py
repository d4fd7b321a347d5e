"""Meshes, brushes and the glTF writer that the cast, the City and the guns share."""
