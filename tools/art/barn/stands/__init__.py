"""One module for each stand. Each is laid out from its eye, which looks down -Z."""
