"""The things that only the City is built from. Each faces +Z and stands on y = 0."""
