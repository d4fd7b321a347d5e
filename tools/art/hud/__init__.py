"""The interface atlas (HUD, menu art and world effects) and the display font."""
