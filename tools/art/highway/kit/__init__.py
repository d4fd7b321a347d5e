"""The vehicles, buildings and roadside things that the Highway is built from."""
