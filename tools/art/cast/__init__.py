"""The zombies: their atlas, meshes, hitboxes and clips."""
