"""The things that the City is built from. Each faces +Z and stands on y = 0."""
