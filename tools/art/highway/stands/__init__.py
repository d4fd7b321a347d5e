"""One script for each stand. In each the eye is at the origin, facing -Z."""
