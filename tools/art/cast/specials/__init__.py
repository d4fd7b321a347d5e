"""The zombies that each ask something new of the player, and so must each be known at a glance."""
