"""The pictures in the Highway's atlas."""
