"""Inkwell Square, the City's Last Stand. The eye is at the origin, facing -Z."""
