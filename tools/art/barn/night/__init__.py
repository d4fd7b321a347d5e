"""The Home Yard, where the Last Stand is made. The eye is at the origin, facing -Z."""
